package myriad.lang.ide.server;

import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.services.WorkspaceService;

/** Dispatches the {@code workspace} notifications. */
record WorkspaceMessages(Gate gate) implements WorkspaceService {

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    gate.tell(session -> session.changeOnDisk(params.getChanges()));
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    gate.tell(session -> session.changeFolders(params.getEvent()));
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // The command line has all the settings that there are.
  }
}
