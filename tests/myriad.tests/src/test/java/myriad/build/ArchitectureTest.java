package myriad.build;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Path BUNDLES = Checkout.ROOT.resolve("bundles");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importPaths(
              Stream.of(
                      "logic",
                      "smt",
                      "engine",
                      "lang",
                      "lang.ide",
                      "diagram",
                      "cli",
                      "ui",
                      "sirius")
                  .map(name -> BUNDLES.resolve("myriad." + name + "/target/classes"))
                  .toList());

  @Test
  void theProverUsesOnlyTheJdkAndTheSolvers() {
    classes()
        .that()
        .resideInAnyPackage("myriad.logic..", "myriad.smt..", "myriad.engine..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("myriad..", "java..", "com.microsoft.z3..", "org.logicng..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheSolverBundleUsesTheSolvers() {
    noClasses()
        .that()
        .resideOutsideOfPackage("myriad.smt..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.microsoft.z3..", "org.logicng..")
        .check(PRODUCT);
  }

  @Test
  void dataFlowsOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("logic")
        .definedBy("myriad.logic..")
        .layer("smt")
        .definedBy("myriad.smt..")
        .layer("engine")
        .definedBy("myriad.engine..")
        .layer("lang")
        .definedBy(resideInAPackage("myriad.lang..").and(resideOutsideOfPackage("..ide..")))
        .layer("ide")
        .definedBy("myriad.lang.ide..")
        .layer("diagram")
        .definedBy("myriad.diagram..")
        .layer("cli")
        .definedBy("myriad.cli..")
        .layer("ui")
        .definedBy("myriad.ui..", "myriad.sirius..")
        .whereLayer("smt")
        .mayOnlyBeAccessedByLayers("engine")
        .whereLayer("engine")
        .mayOnlyBeAccessedByLayers("lang", "ide", "diagram", "cli", "ui")
        .whereLayer("lang")
        .mayOnlyBeAccessedByLayers("ide", "diagram", "cli", "ui")
        .whereLayer("ide")
        .mayOnlyBeAccessedByLayers("diagram", "cli", "ui")
        .whereLayer("diagram")
        .mayOnlyBeAccessedByLayers("cli", "ui")
        .whereLayer("cli")
        .mayOnlyBeAccessedByLayers("ui")
        .whereLayer("ui")
        .mayNotBeAccessedByAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void onlyTheWorkbenchUsesAToolkit() {
    noClasses()
        .that()
        .resideOutsideOfPackages("myriad.ui..", "myriad.sirius..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.eclipse.swt..", "org.eclipse.jface..", "org.eclipse.ui..", "java.awt..")
        .check(PRODUCT);
  }

  @Test
  void theWorkbenchNeverRunsTheSolverItself() {
    noClasses()
        .that()
        .resideInAnyPackage("myriad.ui..", "myriad.sirius..")
        .should()
        .dependOnClassesThat()
        .haveFullyQualifiedName("myriad.engine.LocalVerifier")
        .check(PRODUCT);
  }

  /** EMF and Xtext generate cycles of their own. */
  @Test
  void writtenPackagesFormNoCycle() {
    JavaClasses written =
        PRODUCT.that(DescribedPredicate.describe("written", ArchitectureTest::isWritten));
    slices().matching("myriad.(**)").should().beFreeOfCycles().check(written);
  }

  private static boolean isWritten(JavaClass type) {
    String source = type.getName().split("\\$")[0].replace('.', '/') + ".java";
    return !Files.exists(BUNDLES.resolve("myriad.lang/src-gen").resolve(source));
  }
}
