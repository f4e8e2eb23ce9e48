package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Turns the commands of one statement into a list of actions for each way through them. */
final class CommandCompiler {
  /** The action that stands for {@link Command.Exit} until the step has a target. */
  static final Action EXIT =
      new Action.Assign(Terms.own(Variable.LOCATION), Terms.number(Processes.ABSENT));

  private final Span span;
  private final Creations creations;
  private final Set<Variable> names;
  private final Guards guards = new Guards();

  private int temporaries;

  /** Whether a read can be a fault: not in ghost code, and not in LEAP's programs. */
  private boolean strict;

  CommandCompiler(Span span, Program program, Creations creations) {
    this.span = span;
    this.creations = creations;
    this.strict = program.semantics() == Program.Semantics.MYR;
    this.names = program.population().names();
  }

  /** The ways through commands that run one after another. */
  List<List<Action>> inSequence(List<Command> commands) {
    List<List<Action>> ways = List.of(List.of());
    for (Command command : commands) {
      ways = product(ways, inSequence(command));
    }
    return ways;
  }

  private List<List<Action>> inSequence(Command command) {
    List<List<Action>> ways = new ArrayList<>();
    if (command instanceof Command.Branch branch) {
      ways.addAll(guarded(branch.condition(), branch.then()));
      ways.addAll(guarded(Terms.not(branch.condition()), branch.otherwise()));
    } else if (command instanceof Command.Meet meet) {
      guards.noteThread(meet.partner());
      Term isThread = Terms.notEqual(new Term.Named(meet.partner()), Terms.NO_THREAD);
      List<Action> picking = new ArrayList<>();
      picking.add(new Action.Choose(meet.partner()));
      picking.add(new Action.Require(Terms.and(isThread, orCrashes(meet.condition()))));
      picking.addAll(readChecks(meet.condition()));
      ways.addAll(product(List.of(picking), inSequence(meet.commands())));
    } else if (command instanceof Command.Broadcast broadcast) {
      ways.add(new Broadcasts(guards, span).actions(broadcast, this::readChecks));
    } else if (command instanceof Command.Spawn spawn) {
      ways.addAll(inSequence(creations.of(spawn, temporary("child", Sort.TID))));
    } else if (command instanceof Command.Exit) {
      ways.add(List.of(EXIT));
    } else {
      for (Effects effects : run(command, new Effects())) {
        ways.add(effects.actions());
      }
    }
    return ways;
  }

  private List<List<Action>> guarded(Term condition, List<Command> commands) {
    return product(inSequence(new Command.Test(condition)), inSequence(commands));
  }

  private List<List<Action>> product(List<List<Action>> firsts, List<List<Action>> seconds) {
    checkSize(firsts.size() * seconds.size());
    List<List<Action>> ways = new ArrayList<>();
    for (List<Action> first : firsts) {
      for (List<Action> second : seconds) {
        List<Action> both = new ArrayList<>(first);
        both.addAll(second);
        ways.add(both);
      }
    }
    return ways;
  }

  private List<Effects> together(List<Command> commands, Effects start) {
    List<Effects> ways = List.of(start);
    for (Command command : commands) {
      List<Effects> longer = new ArrayList<>();
      for (Effects way : ways) {
        longer.addAll(run(command, way));
        checkSize(longer.size());
      }
      ways = longer;
    }
    return ways;
  }

  private List<Effects> run(Command command, Effects effects) {
    List<Effects> ways = new ArrayList<>();
    if (command instanceof Command.Simultaneous block) {
      ways.addAll(together(block.commands(), effects));
    } else if (command instanceof Command.Ghost ghost) {
      boolean outside = strict;
      strict = false;
      ways.addAll(together(ghost.commands(), effects));
      strict = outside;
    } else if (command instanceof Command.Sequence block) {
      for (List<Action> sequence : inSequence(block.commands())) {
        ways.add(effects.copy().include(sequence));
      }
    } else if (command instanceof Command.Branch branch) {
      effects.check(readChecks(branch.condition()));
      ways.addAll(together(branch.then(), effects.copy().await(branch.condition())));
      ways.addAll(together(branch.otherwise(), effects.await(Terms.not(branch.condition()))));
    } else {
      runBasic(command, effects);
      ways.add(effects);
    }
    return ways;
  }

  private void runBasic(Command command, Effects effects) {
    if (command instanceof Command.Await await) {
      effects.await(orCrashes(await.condition())).check(readChecks(await.condition()));
    } else if (command instanceof Command.Test test) {
      effects.await(test.condition()).check(readChecks(test.condition()));
    } else if (command instanceof Command.Assert claim) {
      effects.read(new Action.Check(claim.condition(), Fault.ASSERTION, claim.span()));
    } else if (command instanceof Command.Assign assign) {
      Term place = locate(assign.place(), Fault.NULL_WRITE, effects);
      Term value = evaluate(assign.value(), effects);
      checkRange(place, assign.value(), effects);
      effects.write(place, value);
    } else if (command instanceof Command.Discard discard) {
      if (strict) {
        checkValue(discard.value(), effects);
      }
    } else if (command instanceof Command.Havoc havoc) {
      havoc(locate(havoc.place(), Fault.NULL_WRITE, effects), effects);
    } else if (command instanceof Command.Allocate allocate) {
      allocate(allocate, effects);
    } else if (command instanceof Command.Lock lock) {
      // Not "= #", which is false of an undefined place: that must fault and not wait.
      Term free = Terms.not(Terms.notEqual(lock.place(), Terms.NO_THREAD));
      effects.await(Terms.implies(canLocate(lock.place()), free));
      Term place = locate(lock.place(), Fault.NULL_LOCK, effects);
      effects.write(place, evaluate(lock.owner(), effects));
    } else {
      Term place = locate(((Command.Unlock) command).place(), Fault.NULL_LOCK, effects);
      effects.read(new Action.Check(Terms.equal(place, Terms.ME), Fault.NOT_OWNER, span));
      effects.write(place, Terms.NO_THREAD);
    }
  }

  private void havoc(Term place, Effects effects) {
    Term.Named chosen = temporary("chosen", place.sort());
    Term allowed =
        place.sort() == Sort.INT
            ? Terms.apply(Op.LESS_EQUAL, Terms.ZERO, chosen)
            : Terms.apply(
                Op.AND,
                Terms.apply(Op.LESS, Terms.apply(Op.LOWEST), chosen),
                Terms.apply(Op.LESS, chosen, Terms.apply(Op.HIGHEST)));
    effects.read(new Action.Choose(chosen.variable()));
    effects.read(new Action.Require(allowed));
    checkRange(place, chosen, effects);
    effects.write(place, chosen);
  }

  private void checkRange(Term place, Term value, Effects effects) {
    Optional<Variable> variable = Terms.variableOf(place);
    Optional<Term> inRange =
        variable.isPresent() ? Guards.fits(value, variable.get()) : Optional.empty();
    if (inRange.isPresent()) {
      effects.read(new Action.Check(inRange.get(), Fault.OUT_OF_RANGE, span));
    }
  }

  private void allocate(Command.Allocate allocate, Effects effects) {
    Term place = locate(allocate.place(), Fault.NULL_WRITE, effects);
    Term.Named address = temporary("new", Sort.ADDR);
    effects.allocate(address);
    Term cell = Terms.cellAt(address);
    effects.write(new Term.Get(Field.DATA, cell), evaluate(allocate.data(), effects));
    // A fresh cell has the plain values already, and each write makes the proof dearer.
    if (!Terms.is(allocate.next(), Op.NULL)) {
      effects.write(Terms.successor(cell, Terms.ZERO), evaluate(allocate.next(), effects));
    }
    if (!Terms.is(allocate.owner(), Op.NO_THREAD)) {
      effects.write(Terms.lockOwner(cell, Terms.ZERO), evaluate(allocate.owner(), effects));
    }
    if (!Terms.isZero(allocate.height())) {
      effects.write(new Term.Get(Field.HEIGHT, cell), evaluate(allocate.height(), effects));
    }
    effects.write(place, address);
  }

  /** The same place, with its addresses and indices fixed before anything is written. */
  private Term locate(Term place, Fault ifNull, Effects effects) {
    if (place instanceof Term.Get get) {
      return new Term.Get(get.field(), locate(get.record(), ifNull, effects));
    }
    if (place instanceof Term.Apply entry) {
      Term table = locate(entry.operands().get(0), ifNull, effects);
      Term key = evaluate(entry.operands().get(1), effects);
      if (entry.op() == Op.READ) {
        effects.read(new Action.Check(Terms.notEqual(key, Terms.NULL), ifNull, span));
      }
      return Terms.apply(entry.op(), table, key);
    }
    if (place instanceof Term.Local local && guards.mayBeNoThread(local.thread())) {
      Term thread = evaluate(local.thread(), effects);
      effects.read(
          new Action.Check(Terms.notEqual(thread, Terms.NO_THREAD), Fault.NO_THREAD, span));
      return new Term.Local(local.variable(), thread);
    }
    return place;
  }

  /** A term that keeps the value which this one has before anything is written. */
  private Term evaluate(Term term, Effects effects) {
    if (term instanceof Term.Numeral || term instanceof Term.Apply && term.operands().isEmpty()) {
      return term;
    }
    checkValue(term, effects);
    Term value = temporary("value", term.sort());
    effects.read(new Action.Assign(value, term));
    return value;
  }

  private void checkValue(Term term, Effects effects) {
    effects.check(readChecks(term));
    if (guards.mayBeUndefined(term)) {
      effects.read(new Action.Check(Terms.apply(Op.DEFINED, term), Fault.UNDEFINED, span));
    }
  }

  /** The checks that the evaluation of a term does not crash. */
  private List<Action> readChecks(Term term) {
    List<Action> checks = new ArrayList<>();
    for (Map.Entry<Fault, Term> entry : crashes(term).entrySet()) {
      checks.add(new Action.Check(entry.getValue(), entry.getKey(), span));
    }
    return checks;
  }

  /** What to wait for: a thread whose condition crashes must get to the check, and not wait. */
  private Term orCrashes(Term condition) {
    return Terms.implies(canRead(condition), condition);
  }

  private Term canRead(Term term) {
    return Terms.and(crashes(term).values().toArray(Term[]::new));
  }

  /** That the addresses and indices of a place can be evaluated. */
  private Term canLocate(Term place) {
    List<Term> parts = place.operands();
    if (place instanceof Term.Apply) {
      return Terms.and(canLocate(parts.get(0)), canRead(parts.get(1)));
    }
    return place instanceof Term.Get ? canLocate(parts.get(0)) : Terms.TRUE;
  }

  private Map<Fault, Term> crashes(Term term) {
    return strict ? guards.reading(term, names) : Map.of();
  }

  /** The dot keeps the name apart from those in source text. */
  private Term.Named temporary(String name, Sort sort) {
    return new Term.Named(Variable.logical(name + "." + ++temporaries, sort));
  }

  private void checkSize(int ways) {
    if (ways > TooManyPathsException.LIMIT) {
      throw new TooManyPathsException(span);
    }
  }
}
