package myriad.ui.builder;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;

/**
 * Makes a folder a Myriad project in place, by adding only a .project file. A folder that cannot
 * have one is linked into a project of the workspace.
 */
public final class FolderProject {
  private static final String SETTINGS = ".settings";
  private static final String LINK = "linked";

  private FolderProject() {}

  /** The open, refreshed project at an absolute path. It is created if the workspace has none. */
  public static IProject open(Path folder) throws CoreException {
    return open(folder, Objects.toString(folder.getFileName(), "root"));
  }

  /** As {@link #open(Path)}. A new project gets this name, or the name and a number. */
  public static IProject open(Path folder, String name) throws CoreException {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IProject project = handle(workspace.getRoot(), IPath.fromPath(folder), name);
    workspace.run(
        monitor -> {
          if (!project.exists()) {
            create(project, folder);
          }
          project.open(monitor);
          project.refreshLocal(IResource.DEPTH_INFINITE, monitor);
          MyriadNature.addTo(project);
        },
        null);
    return project;
  }

  /**
   * The open, refreshed Myriad project that holds a folder. Failing that, the folder becomes one.
   */
  public static IProject containing(Path folder) throws CoreException {
    IContainer known =
        ResourcesPlugin.getWorkspace().getRoot().getContainerForLocation(IPath.fromPath(folder));
    return open(
        known instanceof IFolder ? root(known.getProject()).getLocation().toPath() : folder);
  }

  /** What holds the sources of a project. */
  public static IContainer root(IProject project) {
    IFolder link = project.getFolder(LINK);
    return link.isLinked() ? link : project;
  }

  /** The project at a location, or else a handle with an unused name. */
  private static IProject handle(IWorkspaceRoot root, IPath location, String name) {
    for (IProject project : root.getProjects()) {
      if (location.equals(root(project).getLocation())) {
        return project;
      }
    }
    IProject project = root.getProject(name);
    for (int number = 2; project.exists(); number++) {
      project = root.getProject(name + " (" + number + ")");
    }
    return project;
  }

  private static void create(IProject project, Path folder) throws CoreException {
    if (canHoldProject(project.getWorkspace(), folder)) {
      createInPlace(project, folder);
    } else {
      project.create(null);
      project.open(null);
      project.getFolder(LINK).createLink(IPath.fromPath(folder), IResource.NONE, null);
    }
  }

  /** It cannot if it is read-only, or came with a project file that is damaged or read-only. */
  private static boolean canHoldProject(IWorkspace workspace, Path folder) {
    Path file = folder.resolve(IProjectDescription.DESCRIPTION_FILE_NAME);
    if (Stream.of(folder, file).anyMatch(path -> Files.exists(path) && !Files.isWritable(path))) {
      return false;
    }
    try {
      return !Files.exists(file) || workspace.loadProjectDescription(IPath.fromPath(file)) != null;
    } catch (CoreException damaged) {
      return false;
    }
  }

  private static void createInPlace(IProject project, Path folder) throws CoreException {
    boolean hadSettings = Files.exists(folder.resolve(SETTINGS));
    IProjectDescription description =
        project.getWorkspace().newProjectDescription(project.getName());
    description.setLocation(IPath.fromPath(folder));
    project.create(description, null);
    project.open(null);
    if (!hadSettings) {
      // Eclipse has just written the workspace's encoding there, which our files do not use.
      IFolder settings = project.getFolder(SETTINGS);
      settings.delete(true, null);
    }
  }
}
