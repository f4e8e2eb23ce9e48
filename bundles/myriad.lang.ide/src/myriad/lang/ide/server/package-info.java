/**
 * The language server: adapts the editing service and the proof service to LSP. Start from {@link
 * Server} and {@code Session}. All state is confined to the thread of one {@code SerialExecutor}.
 */
package myriad.lang.ide.server;
