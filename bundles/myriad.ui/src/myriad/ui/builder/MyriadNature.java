package myriad.ui.builder;

import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;

/** The nature of projects whose files are verified on save. */
public final class MyriadNature implements IProjectNature {
  static final String ID = "myriad.ui.nature";

  private IProject project;

  /** Gives an open project this nature and its builder, unless it has them. */
  public static void addTo(IProject project) throws CoreException {
    if (!project.hasNature(ID)) {
      IProjectDescription description = project.getDescription();
      description.setNatureIds(
          Stream.concat(Arrays.stream(description.getNatureIds()), Stream.of(ID))
              .toArray(String[]::new));
      project.setDescription(description, null);
    } else if (Arrays.stream(project.getDescription().getBuildSpec())
        .noneMatch(command -> command.getBuilderName().equals(ProofBuilder.ID))) {
      project.getNature(ID).configure();
    }
  }

  @Override
  public void configure() throws CoreException {
    ICommand builder = project.getDescription().newCommand();
    builder.setBuilderName(ProofBuilder.ID);
    setBuilders(Stream.concat(otherBuilders(), Stream.of(builder)));
  }

  @Override
  public void deconfigure() throws CoreException {
    setBuilders(otherBuilders());
    Proofs.get().forget(project);
  }

  private Stream<ICommand> otherBuilders() throws CoreException {
    return Arrays.stream(project.getDescription().getBuildSpec())
        .filter(command -> !command.getBuilderName().equals(ProofBuilder.ID));
  }

  private void setBuilders(Stream<ICommand> builders) throws CoreException {
    IProjectDescription description = project.getDescription();
    description.setBuildSpec(builders.toArray(ICommand[]::new));
    project.setDescription(description, null);
  }

  @Override
  public IProject getProject() {
    return project;
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }
}
