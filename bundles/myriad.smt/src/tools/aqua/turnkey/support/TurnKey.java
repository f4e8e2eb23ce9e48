package tools.aqua.turnkey.support;

import java.io.InputStream;
import java.util.function.Function;
import myriad.smt.library.Z3Library;

/**
 * What Z3's bindings call when they are first used. The original has no setting for its folder: it
 * unpacks 34 MB at every start, and a run that is killed leaves them behind.
 */
public final class TurnKey {
  private TurnKey() {}

  /** The bindings fix this signature. */
  public static void load(String prefix, Function<String, InputStream> resources) {
    Z3Library.require();
  }
}
