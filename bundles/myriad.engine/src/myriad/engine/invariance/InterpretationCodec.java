package myriad.engine.invariance;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import myriad.engine.cache.Serial;
import myriad.engine.symbolic.Interpretation;

/** Serialises interpretations for the cache. */
final class InterpretationCodec {
  private InterpretationCodec() {}

  /**
   * Writes an interpretation.
   *
   * @param world a hash of the variables that its state has
   */
  static byte[] write(Interpretation interpretation, long world) {
    byte[] bytes = Serial.write(interpretation);
    return ByteBuffer.allocate(Long.BYTES + bytes.length).putLong(world).put(bytes).array();
  }

  /** The interpretation, unless it is damaged or has other variables. */
  static Optional<Interpretation> read(byte[] bytes, long world) {
    return bytes.length > Long.BYTES && ByteBuffer.wrap(bytes).getLong() == world
        ? Serial.read(Arrays.copyOfRange(bytes, Long.BYTES, bytes.length), Interpretation.class)
        : Optional.empty();
  }
}
