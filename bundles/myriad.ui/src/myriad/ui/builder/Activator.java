package myriad.ui.builder;

import java.nio.file.Path;
import java.util.List;
import myriad.engine.remote.RemoteVerifier;
import myriad.ui.preferences.Settings;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/**
 * Owns the solver process, and offers {@link Proofs}, {@link Sources} and {@link Simulations} as
 * services.
 */
public final class Activator implements BundleActivator {
  private static final List<String> SOLVER_BUNDLES =
      List.of(
          "myriad.logic", "myriad.smt", "myriad.engine", "tools.aqua.z3-turnkey", "org.logicng");

  private final IWorkspace workspace = ResourcesPlugin.getWorkspace();
  private final RemoteVerifier verifier = newVerifier();
  private final Proofs proofs = new Proofs(verifier, Settings::options);
  private final Sources sources = new Sources(proofs);
  private final ProjectWatcher projects = new ProjectWatcher(proofs, sources);
  private final SaveWatcher saves = new SaveWatcher(proofs, sources);
  private final DiskWatcher disk = new DiskWatcher(proofs, sources);
  private final BufferWatcher buffers = new BufferWatcher(sources, disk::wakeUp);

  @Override
  public void start(BundleContext context) {
    // Unconfigured, log4j accepts Xtext's debug messages and warns that it has no appender.
    Logger.getLogger("org.eclipse.xtext").setLevel(Level.INFO);
    workspace.addResourceChangeListener(projects, ProjectWatcher.EVENTS);
    workspace.addResourceChangeListener(saves, IResourceChangeEvent.POST_CHANGE);
    FileBuffers.getTextFileBufferManager().addFileBufferListener(buffers);
    context.registerService(Sources.class, sources, null);
    context.registerService(Proofs.class, proofs, null);
    context.registerService(Simulations.class, new Simulations(Activator::newVerifier), null);
    Job.createSystem("Starting the solver", (ICoreRunnable) monitor -> verifier.warmUp())
        .schedule();
    proofs.warmUp();
    disk.schedule();
  }

  @Override
  public void stop(BundleContext context) throws InterruptedException {
    workspace.removeResourceChangeListener(projects);
    workspace.removeResourceChangeListener(saves);
    FileBuffers.getTextFileBufferManager().removeFileBufferListener(buffers);
    disk.stop();
    proofs.shutDown();
  }

  private static RemoteVerifier newVerifier() {
    return new RemoteVerifier(SOLVER_BUNDLES.stream().map(Activator::jar).toList());
  }

  private static Path jar(String bundle) {
    return FileLocator.getBundleFileLocation(Platform.getBundle(bundle)).orElseThrow().toPath();
  }
}
