package myriad.cli;

import java.util.Optional;

/** Myriad's version. */
final class Version {
  private Version() {}

  /** Only the packaged command line has a version, in its manifest. */
  static Optional<String> number() {
    return Optional.ofNullable(Version.class.getPackage().getImplementationVersion());
  }
}
