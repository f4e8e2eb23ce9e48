/**
 * Verification in a child JVM. Start from {@link RemoteVerifier}; {@link Worker} is the child's
 * side.
 *
 * <p>A workbench cannot run the solver itself. GTK loads Mesa, Mesa loads the system's libz3, and
 * that library then silently takes the place of the bundled one. A child also keeps a crash of the
 * solver away from the user's unsaved work.
 */
package myriad.engine.remote;
