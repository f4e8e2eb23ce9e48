package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.logic.Op;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Turns the commands of one statement into a list of actions for each path ("way") through them.
 */
final class CommandCompiler {
  /** The action that stands for {@link Command.Exit} until the step has a target. */
  static final Action EXIT =
      new Action.Assign(Terms.own(Variable.LOCATION), Terms.number(Processes.ABSENT));

  private final Span span;
  private final Creations creations;
  private final Reads reads;
  private final Generators generators;

  CommandCompiler(Span span, Program program, Creations creations) {
    this.span = span;
    this.creations = creations;
    this.reads = new Reads(span, program);
    this.generators = new Generators(program, reads, span);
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
      reads.guards().noteThread(meet.partner());
      Term isThread = Terms.notEqual(new Term.Named(meet.partner()), Terms.NO_THREAD);
      List<Action> picking = new ArrayList<>();
      picking.add(new Action.Choose(meet.partner()));
      picking.add(new Action.Require(Terms.and(isThread, reads.orCrashes(meet.condition()))));
      picking.addAll(reads.readChecks(meet.condition()));
      ways.addAll(product(List.of(picking), inSequence(meet.commands())));
    } else if (command instanceof Command.Broadcast broadcast) {
      ways.add(new Broadcasts(reads.guards(), span).actions(broadcast, reads::readChecks));
    } else if (command instanceof Command.Spawn spawn) {
      ways.addAll(inSequence(creations.of(spawn, reads.temporary("child", Sort.TID))));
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
    return Product.concatenations(firsts, seconds);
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
    } else if (!byComponent(command).isEmpty()) {
      ways.addAll(together(byComponent(command), effects));
    } else if (command instanceof Command.Ghost ghost) {
      ways.addAll(reads.leniently(() -> together(ghost.commands(), effects)));
    } else if (command instanceof Command.Create create) {
      ways.addAll(generators.create(create, effects));
    } else if (command instanceof Command.Choose choose) {
      ways.addAll(
          generators.choose(reads.locate(choose.place(), Fault.NULL_WRITE, effects), effects));
    } else if (command instanceof Command.Sequence block) {
      for (List<Action> sequence : inSequence(block.commands())) {
        ways.add(effects.copy().include(sequence));
      }
    } else if (command instanceof Command.Branch branch) {
      ways.addAll(branches(branch, effects));
    } else {
      runBasic(command, effects);
      ways.add(effects);
    }
    return ways;
  }

  private List<Effects> branches(Command.Branch branch, Effects effects) {
    effects.check(reads.readChecks(branch.condition()));
    List<Effects> ways =
        new ArrayList<>(together(branch.then(), effects.copy().await(branch.condition())));
    ways.addAll(together(branch.otherwise(), effects.copy().await(Terms.not(branch.condition()))));
    Term canRead = reads.canRead(branch.condition());
    // A condition that faults must not lead into a branch that waits.
    if (!Terms.is(canRead, Op.TRUE)
        && ways.stream().anyMatch(it -> it.guards() > effects.guards() + 1)) {
      ways.add(effects.await(Terms.not(canRead)));
    }
    return ways;
  }

  /** For a write to a tuple of places, the write to each of them. */
  private static List<Command> byComponent(Command command) {
    if (command instanceof Command.Choose choose && Terms.is(choose.place(), Op.RECORD)) {
      return choose.place().operands().stream().<Command>map(Command.Choose::new).toList();
    }
    if (command instanceof Command.Assign assign && Terms.is(assign.place(), Op.RECORD)) {
      return assign.place().sort().fields().stream()
          .<Command>map(
              it ->
                  new Command.Assign(Terms.get(it, assign.place()), Terms.get(it, assign.value())))
          .toList();
    }
    return List.of();
  }

  private void runBasic(Command command, Effects effects) {
    if (command instanceof Command.Await await) {
      effects.await(reads.orCrashes(await.condition())).check(reads.readChecks(await.condition()));
    } else if (command instanceof Command.Test test) {
      effects.await(test.condition()).check(reads.readChecks(test.condition()));
    } else if (command instanceof Command.Assert claim) {
      effects.read(new Action.Check(claim.condition(), Fault.ASSERTION, claim.span()));
    } else if (command instanceof Command.Assign assign) {
      reads.write(reads.locate(assign.place(), Fault.NULL_WRITE, effects), assign.value(), effects);
    } else if (command instanceof Command.Discard discard) {
      reads.discard(discard.value(), effects);
    } else if (command instanceof Command.Free free) {
      generators.free(free.reference(), effects);
    } else if (command instanceof Command.Havoc havoc) {
      generators.havoc(reads.locate(havoc.place(), Fault.NULL_WRITE, effects), effects);
    } else if (command instanceof Command.Allocate allocate) {
      generators.allocate(allocate, effects);
    } else if (command instanceof Command.Lock lock) {
      // Not "= #", which is false of an undefined place: that must fault and not wait.
      Term free = Terms.not(Terms.notEqual(lock.place(), Terms.NO_THREAD));
      effects.await(Terms.implies(reads.canLocate(lock.place()), free));
      Term place = reads.locate(lock.place(), Fault.NULL_LOCK, effects);
      effects.write(place, reads.evaluate(lock.owner(), effects));
    } else {
      Term place = reads.locate(((Command.Unlock) command).place(), Fault.NULL_LOCK, effects);
      effects.checkRelease(new Action.Check(Terms.equal(place, Terms.ME), Fault.NOT_OWNER, span));
      effects.write(place, Terms.NO_THREAD);
    }
  }

  private void checkSize(int ways) {
    if (ways > TooManyPathsException.LIMIT) {
      throw new TooManyPathsException(span);
    }
  }
}
