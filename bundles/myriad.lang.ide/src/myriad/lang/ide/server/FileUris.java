package myriad.lang.ide.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the URIs of files. Clients differ in what they escape, and {@link URI} is strict. */
final class FileUris {
  private static final Pattern SCHEME = Pattern.compile("(?i)^file:");
  private static final Pattern THIS_HOST = Pattern.compile("(?i)^//localhost(?=/)");

  /** A file has no query and no fragment, so {@code ?} and {@code #} are part of its name. */
  private static final Pattern RAW = Pattern.compile("%(?!\\p{XDigit}{2})|[^\\w%/:.$~-]+");

  private FileUris() {}

  /** The file of a URI. A buffer that was never saved has none. */
  static Optional<Path> fileOf(String uri) {
    if (!SCHEME.matcher(uri).find()) {
      return Optional.empty();
    }
    String local = THIS_HOST.matcher(SCHEME.matcher(uri).replaceFirst("")).replaceFirst("//");
    try {
      URI strict = URI.create("file:" + RAW.matcher(local).replaceAll(FileUris::escaped));
      return Optional.of(Path.of(strict).toAbsolutePath().normalize());
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static String escaped(MatchResult raw) {
    return HexFormat.of().withPrefix("%").formatHex(raw.group().getBytes(UTF_8));
  }
}
