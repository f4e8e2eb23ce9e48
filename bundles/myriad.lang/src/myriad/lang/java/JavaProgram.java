package myriad.lang.java;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import myriad.engine.result.Counts;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.lang.model.Document;
import myriad.lang.source.Dialect;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;

/**
 * A Java class with its claims, as one {@code .myr} text.
 *
 * @param assumptions what a proof of it takes for granted
 * @param assertions Java's own. The other assertions of the text stand for exceptions.
 * @param weakAccess one that interleaving does not describe
 */
public record JavaProgram(
    Source source,
    List<String> assumptions,
    Set<Span> assertions,
    Set<Span> steps,
    Optional<Span> weakAccess) {
  /** The claims in the comments of a Java file, as a source with the same offsets. */
  public static Source claimsOf(Source java) {
    ClaimComments.mistyped(java.text())
        .findFirst()
        .ifPresent(
            it -> {
              throw new InputError(
                  java.span(it.start(), it.end(), it.group()),
                  "a claim starts with '//@' and a blank");
            });
    return new Source(java.name(), ClaimComments.alone(java.text()), Dialect.MYR);
  }

  /**
   * Translates as much of a class as some claims reach.
   *
   * @param claims those of its comments first. All become part of the text.
   * @throws InputError if it does not compile, or at the first construct outside the subset
   */
  public static JavaProgram of(Source java, List<Document> claims) {
    return Unit.read(java, unit -> of(unit, new JavaClaims(claims), java.name()));
  }

  private static JavaProgram of(Unit unit, JavaClaims claims, String name) {
    VariableUsage usage = new VariableUsage(unit);

    TypeElement main =
        usage.classes().stream()
            .filter(it -> it.getNestingKind() == NestingKind.TOP_LEVEL)
            .min(
                Comparator.comparing(
                        (TypeElement it) -> !it.getModifiers().contains(Modifier.PUBLIC))
                    .thenComparing(it -> !Path.of(name).endsWith(Members.name(it) + ".java")))
            .orElseThrow(() -> new InputError(Source.startOf(name), "this file declares no class"));
    usage.classes().stream().filter(it -> !it.equals(main)).forEach(unit::refuseClaimsOn);
    Set<TypeElement> needRecords = new HashSet<>();
    Set<String> reserved = new HashSet<>();
    Optional<JavaProgram> program = Optional.empty();
    while (program.isEmpty()) {
      try {
        ClassLayout layout =
            new ClassLayout(unit, usage, main, needRecords, claims.declaredNames());

        program = translate(new Translation(unit, usage, layout, reserved), claims, name);
      } catch (ClassLayout.NeedsRecord another) {
        needRecords.add(another.type());
      }
    }
    return program.get();
  }

  /**
   * Gives nothing if a local hides a global, which gets its name only when it is first used. That
   * name is then reserved for the next attempt.
   */
  private static Optional<JavaProgram> translate(
      Translation translation, JavaClaims claims, String name) {
    Span whole = translation.unit.head(translation.layout.main());
    ClaimRefusals refusals = new ClaimRefusals(claims, translation.layout);
    refusals.refuseNames();
    translation.reserved.addAll(translation.layout.names().all());
    translation.equalityMatters = claims.compareElements();
    translation.starvationMatters = claims.mindStarvation();
    if (claims.orderElements()) {
      translation.layout.keys().noteValueRead();
    }
    Initialisation start = new Initialisation(translation);
    List<Procedure> procedures =
        claims.entries().stream()
            .flatMap(it -> Procedure.of(it, translation, claims.leaveCallsOpen()).stream())
            .toList();
    if (procedures.isEmpty()) {
      throw new InputError(
          whole,
          "no claim reaches a method of this class; a comment needs a procedure that calls some, or a line such as '//@ linearizable Queue(enqueue = offer, dequeue = poll)'");
    }
    translation.reserved.addAll(translation.layout.names().all());
    if (procedures.stream().flatMap(Procedure::names).anyMatch(translation.reserved::contains)) {
      return Optional.empty();
    }
    translation.layout.keys().check();
    refusals.refuseAccess();
    if (claims.reachable().isPresent()) {
      checkWitnesses(claims.reachable().get(), start, procedures);
      translation.assumptions.add(Translation.Assumption.UNBOUNDED);
    }
    Listing listing = new Listing();
    claims.documents().forEach(it -> listing.copy(Source.of(it).text(), Source.of(it)));
    new Printer(translation, listing, whole).print(start, procedures);
    List<Node> steps = procedures.stream().flatMap(it -> it.steps().stream()).toList();
    return Optional.of(
        new JavaProgram(
            listing.source(name),
            Stream.concat(
                    translation.assumed().stream(), onlyCalls(translation, procedures).stream())
                .toList(),
            steps.stream()
                .filter(it -> it.kind == Node.Kind.ASSERT)
                .map(it -> it.span)
                .collect(Collectors.toSet()),
            steps.stream().map(it -> it.span).collect(Collectors.toSet()),
            translation.weakAccess));
  }

  /** A run of the translation shows nothing where that has more runs than the class. */
  private static void checkWitnesses(Span claim, Initialisation start, List<Procedure> procedures) {
    if (start.leavesKeyUnset()
        || procedures.stream()
            .flatMap(it -> it.steps().stream())
            .flatMap(Node::parts)
            .anyMatch(Keys::isLeftUnsetBy)) {
      throw Unit.unsupported(
          claim, "'reachable' in a class where a key starts as 0, which is read as any key");
    }
  }

  /** A proof says nothing of the other methods that a thread could call. */
  private static Optional<String> onlyCalls(Translation translation, List<Procedure> procedures) {
    TypeElement main = translation.layout.main();
    List<String> called = procedures.stream().map(Procedure::name).toList();
    long offered =
        translation.usage.classes().stream()
            .filter(it -> !it.getModifiers().contains(Modifier.PRIVATE))
            .flatMap(JavaProgram::callable)
            .filter(
                it ->
                    !it.getModifiers().contains(Modifier.PRIVATE)
                        || Members.owner(it).equals(main) && called.contains(Members.name(it)))
            .count();
    return Optional.of(
            "only "
                + Counts.listed(called, "and")
                + (called.size() == 1 ? " is" : " are")
                + " called")
        .filter(
            it -> offered > called.size() || !called.containsAll(translation.unit.inherited(main)));
  }

  /** The constructor of an inner class can touch the outer object. */
  private static Stream<ExecutableElement> callable(TypeElement type) {
    boolean isInner = type.getNestingKind() == NestingKind.MEMBER && !Members.isStatic(type);
    return Stream.concat(
        ElementFilter.methodsIn(type.getEnclosedElements()).stream(),
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream().filter(it -> isInner));
  }

  /** The task of the text, with what {@code .myr} has no words for. */
  public Task finish(Task task) {
    TransitionSystem system =
        task.system()
            .extended(
                List.of(),
                step ->
                    new Step(
                        step.statement(),
                        step.target(),
                        step.actions().stream().map(this::thrown).toList(),
                        step.span(),
                        step.waits()));
    List<Invariant> invariants =
        task.invariants().stream()
            .map(
                it ->
                    it.name().equals(Printer.RACES)
                        ? new Invariant(
                            Invariant.RACE_FREE,
                            it.span(),
                            it.clauses(),
                            Invariant.Role.GOAL,
                            it.threads())
                        : it)
            .toList();
    String obstacle =
        weakAccess
            .map(
                it ->
                    "`"
                        + it.text()
                        + "` on line "
                        + it.line()
                        + " is weaker than a volatile access, so Java allows more than interleaving.")
            .orElse("");
    return task.with(system, invariants).with(task.plan().withObstacle(obstacle));
  }

  private Action thrown(Action action) {
    return action instanceof Action.Check check
            && check.fault() == Fault.ASSERTION
            && steps.contains(check.span())
            && !assertions.contains(check.span())
        ? new Action.Check(check.condition(), Fault.EXCEPTION, check.span())
        : action;
  }
}
