package myriad.smt.library;

import java.nio.file.Path;
import java.util.Optional;

/** Finds Myriad's folder among the user's caches. */
public final class UserCache {
  private UserCache() {}

  /** Never a folder of the project, so that no cache arrives with someone else's sources. */
  public static Optional<Path> folder() {
    String system = System.getProperty("os.name");
    String named = System.getenv(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    Path home = Path.of(System.getProperty("user.home"));
    Path usual = home.resolve(system.startsWith("Mac") ? "Library/Caches" : ".cache");
    Path caches = named != null && Path.of(named).isAbsolute() ? Path.of(named) : usual;
    // Java calls the home of a user without an account "?", which would be in the working folder.
    return caches.isAbsolute() ? Optional.of(caches.resolve("myriad")) : Optional.empty();
  }
}
