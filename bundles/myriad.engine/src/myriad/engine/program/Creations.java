package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Processes;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Compiles thread creation, as a rendez-vous with an absent thread that sets its locals and
 * location.
 */
record Creations(Program program, ControlFlow flow, Map<String, Program.Procedure> procedures) {
  Command of(Command.Spawn spawn, Term.Named child) {
    Program.Procedure procedure = procedures.get(spawn.procedure());

    List<Command> passing = new ArrayList<>();
    for (int i = 0; i < spawn.arguments().size(); i++) {
      passing.add(
          new Command.Assign(
              new Term.Local(procedure.parameters().get(i), child), spawn.arguments().get(i)));
    }
    passing.add(
        new Command.Assign(
            new Term.Local(Variable.LOCATION, child), Terms.number(flow.first(procedure.name()))));
    List<Command> commands = new ArrayList<>(List.of(new Command.Simultaneous(passing)));
    // The identity may be that of a deleted thread, which has left its values behind.
    List<Program.Declaration> preset = program.presetLocals();
    for (Program.Declaration local : preset) {
      commands.add(local.initialising(child));
    }
    for (Program.Declaration local : procedure.locals()) {
      if (local.initialiser().isPresent() && !preset.contains(local)) {
        commands.add(local.initialising(child));
      }
    }
    return new Command.Meet(child.variable(), Processes.isAbsent(child), commands);
  }
}
