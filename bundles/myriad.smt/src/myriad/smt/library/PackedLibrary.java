package myriad.smt.library;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The files of Z3 for this machine, in their jar.
 *
 * @param entries in the order of loading; none if the jar has no Z3 for this machine
 */
record PackedLibrary(ZipFile jar, List<ZipEntry> entries) {
  /** Each precedes those that need it, so that the system does not look for it elsewhere. */
  private static final List<String> NAMES =
      List.of("vcruntime140", "vcruntime140_1", "libz3", "libz3java");

  private static final int BUFFER_BYTES = 1 << 16;

  static PackedLibrary in(ZipFile jar) {
    String system = System.getProperty("os.name");
    String processor =
        System.getProperty("os.arch").replace("x86_64", "amd64").replace("i386", "x86");
    String folder = system.startsWith("Windows") ? "windows" : system;
    String extension = ".dll";
    if (system.equals("Linux")) {
      folder = "linux";
      extension = ".so";
    } else if (system.startsWith("Mac")) {
      folder = "osx";
      extension = ".dylib";
    }
    List<ZipEntry> entries = new ArrayList<>();
    for (String name : NAMES) {
      ZipEntry entry =
          jar.getEntry("com/microsoft/z3/" + folder + "/" + processor + "/" + name + extension);
      if (entry != null) {
        entries.add(entry);
      }
    }
    return new PackedLibrary(jar, List.copyOf(entries));
  }

  /** A name that tells this build of Z3 from others. */
  String identity() {
    StringBuilder name = new StringBuilder();
    for (ZipEntry entry : entries) {
      name.append(Long.toHexString(entry.getCrc()));
    }
    return name.toString();
  }

  static Path placeOf(ZipEntry entry, Path folder) {
    return folder.resolve(new File(entry.getName()).getName());
  }

  void copy(ZipEntry entry, Path file) throws IOException {
    try (InputStream in = jar.getInputStream(entry);
        OutputStream out = Files.newOutputStream(file)) {
      in.transferTo(out);
    }
  }

  /** Reads all of the file, because a damaged solver could crash or give a wrong answer. */
  static boolean isCopy(ZipEntry entry, Path file) {
    CRC32 checksum = new CRC32();
    byte[] buffer = new byte[BUFFER_BYTES];
    try (InputStream in = Files.newInputStream(file)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        checksum.update(buffer, 0, count);
      }
      return checksum.getValue() == entry.getCrc() && Files.size(file) == entry.getSize();
    } catch (IOException unreadable) {
      return false;
    }
  }

  void loadFrom(Path folder) {
    for (ZipEntry entry : entries) {
      System.load(placeOf(entry, folder).toString());
    }
  }
}
