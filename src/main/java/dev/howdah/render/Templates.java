package dev.howdah.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import freemarker.ext.beans.ZeroArgumentNonVoidMethodPolicy;
import freemarker.log.Logger;
import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapperBuilder;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;

/** FreeMarker, set to interpolate [=x] so that the ${x} of Oozie and Hive passes through. */
public final class Templates {
  private static final Configuration FREEMARKER = configure();

  private Templates() {}

  /** Renders a template that knows its subject under the given name. */
  public static String render(String template, String name, Object subject) {
    StringWriter text = new StringWriter();
    try {
      FREEMARKER.getTemplate(template + ".ftl").process(Map.of(name, subject), text);
    } catch (IOException | TemplateException e) {
      throw new IllegalStateException("template " + template + " is broken", e);
    }
    return text.toString().stripLeading();
  }

  private static Configuration configure() {
    // Else FreeMarker starts the engines' logging, which has no log outside a lake.
    System.setProperty(Logger.SYSTEM_PROPERTY_NAME_LOGGER_LIBRARY, Logger.LIBRARY_NAME_NONE);
    DefaultObjectWrapperBuilder wrapper =
        new DefaultObjectWrapperBuilder(Configuration.VERSION_2_3_34);
    wrapper.setRecordZeroArgumentNonVoidMethodPolicy(
        ZeroArgumentNonVoidMethodPolicy.PROPERTY_ONLY_UNLESS_BEAN_PROPERTY_READ_METHOD);
    Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
    configuration.setObjectWrapper(wrapper.build());
    configuration.setClassForTemplateLoading(Templates.class, "");
    configuration.setDefaultEncoding(UTF_8.name());
    configuration.setLocalizedLookup(false);
    configuration.setLocale(Locale.ROOT);
    configuration.setNumberFormat("c");
    configuration.setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
    configuration.setInterpolationSyntax(Configuration.SQUARE_BRACKET_INTERPOLATION_SYNTAX);
    configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    configuration.setLogTemplateExceptions(false);
    return configuration;
  }
}
