package myriad.build;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where tests find the project's files, and the corpus that may lie beside them. */
public final class Checkout {
  public static final Path ROOT =
      Path.of(System.getProperty("myriad.root")).toAbsolutePath().normalize();
  public static final Path EXAMPLES = ROOT.resolve("examples");
  public static final Path CORPUS = ROOT.resolve("../shared/corpus").normalize();

  public static final Path CASES = ROOT.resolve("../shared/cases").normalize();

  /** For {@code @EnabledIf}. */
  public static final String HAS_CASES = "myriad.build.Checkout#hasCases";

  public static final String NO_CASES = "there is no ../shared/cases beside the checkout";

  /** For {@code @EnabledIf}. */
  public static final String HAS_CORPUS = "myriad.build.Checkout#hasCorpus";

  public static final String NO_CORPUS = "there is no ../shared/corpus beside the checkout";

  private Checkout() {}

  public static boolean hasCorpus() {
    return Files.isDirectory(CORPUS);
  }

  public static boolean hasCases() {
    return Files.isDirectory(CASES);
  }

  /** Skips a test that cannot do without the corpus. */
  public static void assumeCorpus() {
    assumeTrue(hasCorpus(), NO_CORPUS);
  }
}
