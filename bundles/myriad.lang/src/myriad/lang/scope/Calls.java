package myriad.lang.scope;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.TransitionSystem;
import myriad.lang.model.Expression;
import myriad.lang.source.InputError;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The calls of a program, and the formulas that say which of them a thread is inside. */
public final class Calls {
  /** The formula spells out every chain of calls. */
  private static final int MOST_CALLS = 200;

  private record Site(int number, String callee) {}

  private final List<Site> sites = new ArrayList<>();
  private final Map<String, Locations.Range> bodies = new HashMap<>();

  Calls() {}

  void addCall(int number, String callee) {
    sites.add(new Site(number, callee));
  }

  void addProcedure(String name, Locations.Range body) {
    bodies.put(name, body);
  }

  /**
   * The formula that a thread has made a call at one of these statements, and has not yet returned
   * from it.
   */
  public Term pending(Term.At statements, Expression written) {
    List<Term> ways =
        new Expansion(statements.thread(), written).calls(statements.first(), statements.last());
    if (ways.isEmpty()) {
      throw new InputError(written, "there is no call here");
    }
    return any(ways);
  }

  private static Term any(List<Term> formulas) {
    return formulas.size() == 1 ? formulas.get(0) : Terms.apply(Op.OR, formulas);
  }

  private final class Expansion {
    private final Term thread;
    private final Expression written;
    private int expanded;

    Expansion(Term thread, Expression written) {
      this.thread = thread;
      this.written = written;
    }

    List<Term> calls(int first, int last) {
      List<Term> ways = new ArrayList<>();
      for (Site site : sites) {
        if (first <= site.number() && site.number() <= last && bodies.containsKey(site.callee())) {
          ways.add(inside(site));
        }
      }
      return ways;
    }

    private Term inside(Site site) {
      if (++expanded > MOST_CALLS) {
        throw new InputError(written, "more than " + MOST_CALLS + " chains of calls start here");
      }
      Locations.Range body = bodies.get(site.callee());
      List<Term> places = calls(body.first(), body.last());
      if (body.first() <= body.last()) {
        places.add(0, new Term.At(thread, body.first(), body.last()));
      }
      // A procedure with a single caller has no return site.
      if (sites.stream().filter(other -> other.callee().equals(site.callee())).count() == 1) {
        return any(places);
      }
      Variable caller = TransitionSystem.returnSite(site.callee());
      Term fromHere = Terms.equal(new Term.Local(caller, thread), Terms.number(site.number()));
      return Terms.apply(Op.AND, any(places), fromHere);
    }
  }
}
