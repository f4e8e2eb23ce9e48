package myriad.engine.invariance;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import myriad.engine.symbolic.Scene;

/** Scenes as bytes, for the cache. */
final class Scenes {
  private static final String CLASSES =
      "myriad.logic.*;myriad.engine.symbolic.Scene;java.math.BigInteger;java.util.CollSer;"
          + "java.util.ImmutableCollections*;java.lang.*;!*";

  private Scenes() {}

  /**
   * Writes a scene.
   *
   * @param world stands for the variables that its state has
   */
  static byte[] write(Scene scene, long world) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeLong(world);
      out.writeObject(scene);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The scene, unless it is damaged or has other variables. */
  static Optional<Scene> read(byte[] bytes, long world) {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(CLASSES));
      return in.readLong() == world && in.readObject() instanceof Scene scene
          ? Optional.of(scene)
          : Optional.empty();
    } catch (IOException | ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
