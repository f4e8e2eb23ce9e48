package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.cache.Digest;
import myriad.engine.cache.Skeleton;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * The cache keys of queries: a full digest, and a short handle for lookup. Neither depends on a
 * position in the text.
 */
final class QueryDigests {
  /** A part of a query, and a handle that tells it from others of the same skeleton. */
  private record Part(Skeleton shape, long handle) {}

  private final Claims claims;
  private final Map<Long, Integer> occurrences = new HashMap<>();
  private final Map<Step, Part> steps = new IdentityHashMap<>();
  private final Map<Integer, Part> formulas = new HashMap<>();
  private final Map<Long, Integer> conjunctsByHandle = new HashMap<>();
  private final Part start;
  private final Skeleton wellFormed;
  private final Skeleton lasting;
  private final long world;

  QueryDigests(Claims claims) {
    this.claims = claims;
    TransitionSystem system = claims.system();
    List<Variable> variables = system.variables();
    for (Step step : system.steps()) {
      steps.put(step, part("", Skeleton.of(step, variables)));
    }
    for (Claim claim : claims.in(claims.where(each -> !(each instanceof Claim.Passes)))) {
      Part part = part(ownerOf(claim), Skeleton.of(claim.terms()));
      formulas.put(claim.number(), part);
      conjunctsByHandle.put(part.handle(), claim.number());
    }
    List<Term> initial = new ArrayList<>();
    for (Clause clause : system.initial()) {
      initial.add(clause.formula());
    }
    start = part("", Skeleton.of(initial));
    wellFormed = Skeleton.of(claims.wellFormed());
    lasting = Skeleton.of(claims.lasting());
    world = new Digest().add(Skeleton.ofVariables(variables).digest()).handle();
  }

  /** A handle of the variables that a state has. */
  long world() {
    return world;
  }

  long handleOf(int conjunct) {
    return formulas.get(conjunct).handle();
  }

  /** The number of the conjunct with a handle, or null. */
  Integer conjunctAt(long handle) {
    return conjunctsByHandle.get(handle);
  }

  long handleOf(String kind, Query query) {
    Part goal = formulas.get(query.claim());
    return circumstances(query)
        .add(kind)
        .add(transition(query).handle())
        .add(goal == null ? 0 : goal.handle())
        .handle();
  }

  /** The digest of everything that the answer to a query depends on. */
  byte[] digest(Query query, BitSet supports) {
    List<Skeleton> shapes =
        new ArrayList<>(List.of(transition(query).shape(), wellFormed, lasting));
    if (formulas.containsKey(query.claim())) {
      shapes.add(formulas.get(query.claim()).shape());
    }
    List<Part> parts = new ArrayList<>();
    for (int i = supports.nextSetBit(0); i >= 0; i = supports.nextSetBit(i + 1)) {
      parts.add(formulas.get(i));
    }
    parts.sort(Comparator.comparingLong(Part::handle));
    for (Part part : parts) {
      shapes.add(part.shape());
    }
    return Skeleton.addAll(circumstances(query), shapes).bytes();
  }

  private Digest circumstances(Query query) {
    return new Digest()
        .add(query.threads().least())
        .add(query.threads().most())
        .add(query.transition().getClass().getName())
        .add(query.claim() == Query.NO_CLAIM ? "none" : kindOf(claims.get(query.claim())))
        .add(query.mapping().toString())
        .add(query.side().name());
  }

  private static String ownerOf(Claim claim) {
    if (claim instanceof Claim.OfTriple of) {
      return of.triple().name();
    }
    return claim instanceof Conjunct conjunct ? conjunct.invariant().name() : "";
  }

  /** The kind of a claim decides how much of its transition it may assume. */
  private static String kindOf(Claim claim) {
    if (claim instanceof Claim.Passes passes) {
      return "check " + passes.action();
    }
    return claim.isAxiom() ? "axiom" : "formula";
  }

  private Part transition(Query query) {
    return query.transition() instanceof Transition.Move move ? steps.get(move.step()) : start;
  }

  private Part part(String owner, Skeleton shape) {
    long common = new Digest().add(owner).add(shape.digest()).handle();
    return new Part(shape, common + occurrences.merge(common, 1, Integer::sum));
  }
}
