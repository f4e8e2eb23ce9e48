package myriad.smt.sat;

import java.util.Random;

import org.sat4j.core.LiteralsUtils;
import org.sat4j.minisat.core.IPhaseSelectionStrategy;

/** Decides each variable by a coin. Sat4j's own such strategy cannot be seeded. */
record RandomPhases(Random random) implements IPhaseSelectionStrategy {
  @Override
  public int select(int variable) {
    return random.nextBoolean() ? LiteralsUtils.posLit(variable) : LiteralsUtils.negLit(variable);
  }

  @Override
  public void updateVar(int literal) {}

  @Override
  public void init(int variables) {}

  @Override
  public void init(int variable, int literal) {}

  @Override
  public void assignLiteral(int literal) {}

  @Override
  public void updateVarAtDecisionLevel(int literal) {}
}
