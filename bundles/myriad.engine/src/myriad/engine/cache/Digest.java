package myriad.engine.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The SHA-256 of a sequence of values. Different sequences are fed as different bytes. */
public final class Digest {
  /** The length of a digest, in bytes. */
  public static final int LENGTH = 32;

  private final MessageDigest sha;

  public Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }

  public Digest add(long number) {
    sha.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    return this;
  }

  public Digest add(byte[] bytes) {
    add(bytes.length).sha.update(bytes);
    return this;
  }

  public Digest add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  public byte[] bytes() {
    return sha.digest();
  }

  /** The first 64 bits: a lookup key, too short to be trusted as an identity. */
  public long handle() {
    return ByteBuffer.wrap(bytes()).getLong();
  }
}
