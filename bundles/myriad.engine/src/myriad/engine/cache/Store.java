package myriad.engine.cache;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import myriad.engine.task.Options;
import myriad.engine.task.Task;

/**
 * The stored answers about one program, in one file that is replaced whole. A file that is damaged,
 * unreadable or from another build is as good as none. Any thread may use it.
 */
public final class Store {
  /** The least recently used entries are evicted first. */
  private static final int MOST_ENTRIES = 100_000;

  private final Optional<Path> place;
  private final byte[] build;
  private final Map<Long, byte[]> entries = new LinkedHashMap<>(1024, 0.75f, true);
  private boolean changed;

  private Store(Optional<Path> place, byte[] build) {
    this.place = place;
    this.build = build;
  }

  /** The answers about the program of a task, if the options allow a cache. */
  public static Optional<Store> of(Options options, Task task) {
    Optional<Path> folder = options.cache();
    if (folder.isEmpty()) {
      return Optional.empty();
    }
    Path program = Path.of(task.system().span().file()).toAbsolutePath().normalize();
    return open(folder.get(), program.toString());
  }

  /** One that only serves the proofs of a single run. */
  public static Store inMemory() {
    return new Store(Optional.empty(), new byte[0]);
  }

  /** Reads the answers about a program. There is no store if this build cannot be identified. */
  public static Optional<Store> open(Path folder, String program) {
    Path file = folder.resolve(HexFormat.of().toHexDigits(new Digest().add(program).handle()));
    try {
      Store store = new Store(Optional.of(file), Build.digest());
      if (Files.isReadable(file)) {
        store.read(Files.readAllBytes(file));
      }
      return Optional.of(store);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public synchronized Optional<byte[]> get(long handle) {
    return Optional.ofNullable(entries.get(handle));
  }

  public synchronized void put(long handle, byte[] value) {
    changed |= !Arrays.equals(entries.put(handle, value), value);
  }

  /** Writes what is new, if it can. */
  public synchronized void save() {
    if (!changed || place.isEmpty()) {
      return;
    }
    Path file = place.get();
    try {
      Files.createDirectories(file.getParent());
      Path draft = Files.createTempFile(file.getParent(), "draft", "");
      try {
        Files.move(Files.write(draft, bytes()), file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      // No result depends on the cache: the next run solves these queries again.
    }
  }

  private void read(byte[] bytes) {
    int end = bytes.length - Long.BYTES;
    if (end < build.length
        || !Arrays.equals(bytes, 0, build.length, build, 0, build.length)
        || ByteBuffer.wrap(bytes).getLong(end) != checksum(bytes, end)) {
      return;
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, build.length, end - build.length);
    while (in.hasRemaining()) {
      long handle = in.getLong();
      byte[] value = new byte[in.getInt()];
      in.get(value);
      entries.put(handle, value);
    }
  }

  private byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.write(build);
    int surplus = entries.size() - MOST_ENTRIES;
    for (Map.Entry<Long, byte[]> entry : entries.entrySet()) {
      if (surplus-- <= 0) {
        out.writeLong(entry.getKey());
        out.writeInt(entry.getValue().length);
        out.write(entry.getValue());
      }
    }
    out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
    return bytes.toByteArray();
  }

  private static long checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return crc.getValue();
  }
}
