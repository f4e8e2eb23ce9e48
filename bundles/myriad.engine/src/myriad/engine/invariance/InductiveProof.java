package myriad.engine.invariance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import myriad.engine.result.CertificatePart;
import myriad.engine.result.Derivation;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Workers;

/** Claims that are inductive together, or triples that follow from invariants. */
public final class InductiveProof implements Derivation {
  /**
   * The claims that are proved for one range of threads.
   *
   * @param supports the conjuncts that they may assume before a step
   */
  record Scope(Threads threads, BitSet goals, BitSet supports) {}

  /** What is to be shown, and from what. */
  private record Outline(Claims claims, List<Scope> scopes) {}

  private final Task task;

  /** Most runs write no certificate, and need not pay for its claims. */
  private final Supplier<Outline> outline;

  private InductiveProof(Task task, Supplier<Outline> outline) {
    this.task = task;
    this.outline = outline;
  }

  /** The proof of a task whose invariants are all inductive, and whose checks all pass. */
  public static InductiveProof ofAll(Task task) {
    return new InductiveProof(
        task,
        () -> {
          Claims claims = new Claims(task);
          return outline(claims, Map.of(task.threads(), claims.where(claim -> true)));
        });
  }

  /**
   * The proof of some claims.
   *
   * @param proved those for each range of threads, the widest range first
   */
  static InductiveProof of(Task task, Claims claims, Map<Threads, BitSet> proved) {
    Outline outline = outline(claims, proved);
    return new InductiveProof(task, () -> outline);
  }

  private static Outline outline(Claims claims, Map<Threads, BitSet> proved) {
    List<Scope> scopes = new ArrayList<>();
    proved.forEach(
        (threads, holding) -> {
          BitSet goals = (BitSet) holding.clone();
          scopes.stream()
              .filter(it -> it.threads().covers(threads))
              .forEach(it -> goals.andNot(it.goals()));
          BitSet supports = claims.conjuncts();
          supports.and(holding);
          scopes.add(new Scope(threads, goals, supports));
        });
    return new Outline(claims, scopes);
  }

  /** The proof that triples follow from all invariants of a task. */
  public static InductiveProof ofTriples(Task task, List<Triple> triples) {
    return new InductiveProof(
        task,
        () -> {
          Claims claims = new Claims(task, triples);
          return outline(
              task, claims, claims.conjuncts(), claims.where(Claim.OfTriple.class::isInstance));
        });
  }

  static InductiveProof ofTriples(Task task, Claims claims, BitSet supports, BitSet triples) {
    return new InductiveProof(task, () -> outline(task, claims, supports, triples));
  }

  private static Outline outline(Task task, Claims claims, BitSet supports, BitSet triples) {
    return new Outline(claims, List.of(new Scope(task.threads(), triples, supports)));
  }

  @Override
  public Task task() {
    return task;
  }

  @Override
  public Optional<CertificatePart> write(Workers workers, Path folder, String prefix) {
    Outline whole = outline.get();
    Claims claims = whole.claims();
    ClaimNames names = new ClaimNames(claims);
    List<CertificatePart.Script> scripts = new ArrayList<>();
    BitSet inductive = new BitSet();
    BitSet assumed = new BitSet();
    for (Scope scope : whole.scopes()) {
      List<Round.Work> work =
          claims.work(scope.goals()).stream().filter(it -> !it.claims().isEmpty()).toList();
      int first = scripts.size() + 1;
      for (Optional<CertificatePart.Script> script :
          workers.map(
              scope.threads(),
              IntStream.range(0, work.size()).boxed().toList(),
              (smt, index) ->
                  new ConditionWriter(
                          claims, names, scope.supports(), work.get(index).transition(), smt)
                      .write(
                          work.get(index).claims(),
                          folder.resolve(
                              String.format(Locale.ROOT, "%s%03d.smt2", prefix, first + index))))) {
        if (script.isEmpty()) {
          return Optional.empty();
        }
        scripts.add(script.get());
      }
      inductive.or(scope.goals());
      assumed.or(scope.supports());
    }
    inductive.and(claims.conjuncts());
    assumed.andNot(inductive);
    return Optional.of(
        new CertificatePart(names.conjuncts(inductive), names.conjuncts(assumed), scripts));
  }
}
