package myriad.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/** Standard output. Unlike {@code System.out}, it can tell a closed pipe from a full disk. */
final class StandardOutput extends OutputStream {
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private volatile boolean pipeClosed;

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      pipeClosed = pipeClosed || meansClosedPipe(String.valueOf(e.getMessage()));
      throw e;
    }
  }

  /** Whether a write has failed because the reader has gone, as {@code head} does. */
  boolean isPipeClosed() {
    return pipeClosed;
  }

  /**
   * Java reports EPIPE only as a localised message, so this compares with the message from a closed
   * pipe of our own.
   */
  private static boolean meansClosedPipe(String message) {
    if (message.contains("pipe")) {
      return true;
    }
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closed) {
      return message.equals(closed.getMessage());
    }
  }
}
