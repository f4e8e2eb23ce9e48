package myriad.engine.traces.check;

import java.util.Arrays;

/** For each thread, counted from 1, the number of its next statement. */
public final class LocationVector {
  private final int[] statements;
  private final int hash;

  LocationVector(int[] statements) {
    this.statements = statements;
    int mixed = 0;
    for (int statement : statements) {
      mixed = mixed * 0x9E3779B1 + statement;
    }
    this.hash = mixed;
  }

  public int threads() {
    return statements.length;
  }

  public int of(int thread) {
    return statements[thread - 1];
  }

  public LocationVector with(int thread, int statement) {
    int[] moved = statements.clone();
    moved[thread - 1] = statement;
    return new LocationVector(moved);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof LocationVector that && Arrays.equals(statements, that.statements);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
