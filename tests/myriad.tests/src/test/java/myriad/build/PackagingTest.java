package myriad.build;

import static myriad.build.Checkout.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the archives and the update site owe to others. */
class PackagingTest {
  private static final Path PLUGINS =
      ROOT.resolve("releng/myriad.product/target/repository/plugins");
  private static final Path FEATURE = ROOT.resolve("features/myriad.feature/feature.xml");

  @TempDir Path folder;

  /** A feature pins what it includes to one version, and Eclipse takes a singleton only once. */
  @Test
  void theFeatureIncludesNoSingletonOfOthers() throws IOException {
    List<String> included = matches(FEATURE, "<plugin id=\"((?!myriad\\.)[^\"]+)");
    assertFalse(included.isEmpty());
    for (String bundle : included) {
      Path file =
          plugins().stream()
              .filter(plugin -> plugin.getFileName().toString().startsWith(bundle + "_"))
              .findFirst()
              .orElseThrow();
      try (JarFile jar = new JarFile(file.toFile())) {
        String name = jar.getManifest().getMainAttributes().getValue("Bundle-SymbolicName");
        assertFalse(name.contains("singleton:=true"), name);
      }
    }
  }

  @Test
  void theSiteOffersAllThatTheFeatureRequires() throws IOException {
    List<String> required = matches(FEATURE, "<import plugin=\"([^\"]+)");
    assertTrue(required.contains("org.eclipse.xtext"));
    assertEquals(
        required,
        matches(ROOT.resolve("releng/myriad.site/category.xml"), "<bundle id=\"([^\"]+)"));
  }

  @Test
  void theLibrariesOfTheCommandLineHaveTheirNotices() throws Exception {
    collect(Files.readString(Installation.JAR.resolveSibling("libraries.txt"))).is(0);

    String index = Files.readString(folder.resolve("notices/README.txt"));
    assertTrue(index.contains("Z3: Copyright (c) Microsoft") && index.contains("Terence Parr"));
    assertTrue(Files.readString(folder.resolve("notices/MIT.txt")).contains("hereby granted"));
    assertTrue(Files.exists(folder.resolve("notices/guice-7.0.0/META-INF/NOTICE")));
  }

  @Test
  void theBundlesOfTheWorkbenchHaveTheirNotices() throws Exception {
    collect(plugins().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)))
        .is(0);

    assertTrue(Files.readString(folder.resolve("notices/README.txt")).contains("Unicode, Inc."));
  }

  @Test
  void aLibraryWithoutALicenceStopsTheBuild() throws Exception {
    Path jar = folder.resolve("stranger.jar");
    new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();

    collect(jar.toString()).is(1).remarks("stranger has no licence file");
  }

  private Exit collect(String libraries) throws IOException, InterruptedException {
    return Exit.of(
        new ProcessBuilder(
            Installation.JAVA.toString(),
            "-cp",
            System.getProperty("java.class.path"),
            ROOT.resolve("releng/notices/Notices.java").toString(),
            ROOT.resolve("releng/notices/libraries.tsv").toString(),
            folder.resolve("notices").toString(),
            libraries));
  }

  private static List<Path> plugins() throws IOException {
    try (Stream<Path> files = Files.list(PLUGINS)) {
      return files.toList();
    }
  }

  private static List<String> matches(Path file, String regex) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
