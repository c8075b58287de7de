package dev.howdah.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;

/** The least that a generator must do: read the YAML with Jackson and render one template. */
final class BareProgram {
  private BareProgram() {}

  public static void main(String[] args) throws IOException, TemplateException {
    Object model = new YAMLMapper().readValue(Path.of(args[0]).toFile(), Object.class);
    new Template(
            "tables",
            "<#list tables as name, table>${name} ${table.kind}\n</#list>",
            new Configuration(Configuration.VERSION_2_3_34))
        .process(model, new PrintWriter(System.out, true, UTF_8));
  }
}
