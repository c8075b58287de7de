package dev.howdah;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Data flows one way: YAML, model, plan, files, job. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.howdah");

  @Test
  void packagesUseOnlyThoseBeforeThem() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name :
        List.of(
            "model",
            "source",
            "plan",
            "render",
            "lint",
            "transfer",
            "job",
            "local",
            "report",
            "cli")) {
      layers = layers.layer(name).definedBy("dev.howdah." + name + "..");
    }
    layers
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("lint")
        .mayNotAccessAnyLayer()
        .whereLayer("transfer")
        .mayNotAccessAnyLayer()
        .whereLayer("source")
        .mayOnlyAccessLayers("model")
        .whereLayer("plan")
        .mayOnlyAccessLayers("model")
        .whereLayer("render")
        .mayOnlyAccessLayers("plan", "model")
        .whereLayer("job")
        .mayOnlyAccessLayers("render", "plan", "model")
        .whereLayer("report")
        .mayOnlyAccessLayers("job", "render", "model")
        .whereLayer("local")
        .mayOnlyAccessLayers("job", "transfer")
        .check(PRODUCT);
  }

  @Test
  void generationNeedsNoEngine() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..model..", "..plan..", "..render..", "..lint..", "dev.howdah.source..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.hadoop..", "org.apache.hive..", "org.apache.pig..", "org.apache.oozie..")
        .check(PRODUCT);
  }

  @Test
  void planningDoesNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAPackage("..plan..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.io..", "java.nio..", "java.sql..", "freemarker..")
        .check(PRODUCT);
  }
}
