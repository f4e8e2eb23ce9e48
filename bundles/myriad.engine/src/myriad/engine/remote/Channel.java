package myriad.engine.remote;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/**
 * One end of the pipes between parent and child. Each message is an object stream of its own, so
 * that neither end holds on to the objects of earlier runs.
 */
final class Channel {
  private final InputStream in;
  private final OutputStream out;

  Channel(InputStream in, OutputStream out) {
    this.in = new BufferedInputStream(in);
    this.out = new BufferedOutputStream(out);
  }

  /** Any thread may send. */
  synchronized void send(Serializable message) throws IOException {
    ObjectOutputStream objects = new ObjectOutputStream(out);
    objects.writeObject(message);
    objects.flush();
  }

  /** Waits for the next message. Only one thread may receive. */
  <T> T receive(Class<T> type) throws IOException {
    try {
      return type.cast(new ObjectInputStream(in).readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException("parent and child run different versions", e);
    }
  }
}
