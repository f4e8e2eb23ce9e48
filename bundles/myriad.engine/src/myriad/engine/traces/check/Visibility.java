package myriad.engine.traces.check;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.analysis.Footprint;
import myriad.engine.search.FiniteInstance;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Which variables and changes of location are visible to the invariants, for partial-order
 * reduction.
 */
public final class Visibility {
  private final Footprint reads;

  /** For each statement, the first one that no invariant can tell from it. */
  private final int[] representatives;

  public Visibility(FiniteInstance subject) {
    int stop = subject.system().stopLocation();
    List<Term> claims = subject.claims().stream().map(claim -> claim.clause().formula()).toList();
    reads = Footprint.readsOf(Terms.apply(Op.AND, claims));
    List<List<Boolean>> looks = new ArrayList<>();
    representatives = new int[stop + 1];
    for (int statement = 0; statement <= stop; statement++) {
      looks.add(look(statement));
      representatives[statement] = looks.indexOf(looks.get(statement));
    }
  }

  private List<Boolean> look(int statement) {
    return reads.locationTests().stream().map(at -> at.covers(statement)).toList();
  }

  /** Locations at which every invariant says the same as at these. */
  public LocationVector representative(LocationVector locations) {
    int[] statements = new int[locations.threads()];
    for (int i = 0; i < statements.length; i++) {
      statements[i] = representatives[locations.of(i + 1)];
    }
    return new LocationVector(statements);
  }

  boolean seesMove(int from, int to) {
    return representatives[from] != representatives[to];
  }

  boolean sees(Variable variable) {
    return reads.includes(variable);
  }
}
