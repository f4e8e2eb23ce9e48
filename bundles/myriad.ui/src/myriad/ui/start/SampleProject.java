package myriad.ui.start;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import myriad.ui.builder.FolderProject;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** A set of files that comes with the bundle, to start a project from. */
enum SampleProject {
  STARTER("My Proofs", "/starter/", "spin-lock.myr"),
  /** The build packs the checkout's examples into the bundle. */
  EXAMPLES("Myriad Examples", "/examples/", "locks/ticket.myr");

  private final String usualName;
  private final String entries;
  private final String first;

  SampleProject(String usualName, String entries, String first) {
    this.usualName = usualName;
    this.entries = entries;
    this.first = first;
  }

  /** What to call the project, unless the user says otherwise. */
  String usualName() {
    return usualName;
  }

  /**
   * Copies the files that a folder lacks into it, and opens it as a project.
   *
   * @return the file to read first
   */
  IFile createProject(Path folder, String name) throws CoreException {
    try {
      for (URL entry : Collections.list(bundle().findEntries(entries, "*", true))) {
        if (!entry.getPath().endsWith("/")) {
          copy(entry, folder.resolve(entry.getPath().substring(entries.length())));
        }
      }
    } catch (IOException e) {
      throw new CoreException(Status.error("Cannot write into " + folder + ".", e));
    }
    return FolderProject.open(folder, name).getFile(first);
  }

  InputStream firstText() throws IOException {
    return bundle().getEntry(entries + first).openStream();
  }

  private static void copy(URL entry, Path file) throws IOException {
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      Files.createDirectories(file.getParent());
      try (InputStream text = entry.openStream()) {
        Files.copy(text, file);
      }
    }
  }

  private static Bundle bundle() {
    return FrameworkUtil.getBundle(SampleProject.class);
  }
}
