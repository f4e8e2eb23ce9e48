package myriad.smt.library;

import com.microsoft.z3.Native;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;

/** Loads Z3 once for the process: from the user's cache, or else from the temporary folder. */
public final class Z3Library {
  /** Kept, because the JVM tells only the first caller why a class could not be initialised. */
  private static final Optional<String> PROBLEM = load();

  /** One way to get a copy of the library into a folder, and to load it from there. */
  private interface Copy {
    void load(PackedLibrary library, Path folder) throws IOException;
  }

  private record Place(Path folder, Copy copy) {}

  private Z3Library() {}

  /**
   * Returns once Z3 is loaded.
   *
   * @throws IllegalStateException if it cannot be. Its cause is an {@link UnsatisfiedLinkError}
   *     whose message is meant for the user.
   */
  public static void require() {
    if (PROBLEM.isPresent()) {
      String message = "cannot load Z3: " + PROBLEM.get();
      throw new IllegalStateException(message, new UnsatisfiedLinkError(message));
    }
  }

  /** Gives what went wrong, if anything did. */
  private static Optional<String> load() {
    try (ZipFile jar = new ZipFile(jarOfBindings())) {
      PackedLibrary library = PackedLibrary.in(jar);
      return library.entries().isEmpty()
          ? Optional.of(
              "this build has none for "
                  + (System.getProperty("os.name") + " on " + System.getProperty("os.arch")))
          : load(library);
    } catch (IOException | URISyntaxException e) {
      return Optional.of("its jar cannot be read: " + e.getMessage());
    }
  }

  private static Optional<String> load(PackedLibrary library) {
    List<String> causes = new ArrayList<>();
    String advice = "It needs a cache folder or a temporary folder with room for it";
    for (Place place : places()) {
      try {
        place.copy().load(library, place.folder());
        return Optional.empty();
      } catch (IOException e) {
        causes.add("unpacking it into " + place.folder() + " failed with " + e);
      } catch (UnsatisfiedLinkError e) {
        causes.add(e.getMessage());
        advice = "It needs " + systemNeeds() + ", and a folder that allows programs";
      }
    }
    return Optional.of(String.join("; ", causes) + ". " + advice);
  }

  private static List<Place> places() {
    List<Place> places = new ArrayList<>();
    UserCache.folder().ifPresent(at -> places.add(new Place(at.resolve("z3"), CachedCopy::load)));
    Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
    places.add(new Place(temporary, TemporaryCopy::load));
    return places;
  }

  private static String systemNeeds() {
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return "the Visual C++ runtime";
    }
    return system.startsWith("Mac")
        ? "macOS 13 or later"
        : "glibc 2.34 or later, the libstdc++ of GCC 12 or later";
  }

  private static File jarOfBindings() throws URISyntaxException {
    return new File(Native.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
