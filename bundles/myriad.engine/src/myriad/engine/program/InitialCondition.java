package myriad.engine.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.program.Program.Declaration;
import myriad.engine.program.Program.Procedure;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.ThreadSetup;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** The initial condition of a program, and the invariants that follow from it by construction. */
final class InitialCondition {
  private final Program program;
  private final ControlFlow flow;
  private final Map<String, Procedure> procedures;
  private final Set<Declaration> preset;
  private final FirstRecords records = new FirstRecords();
  private final List<Clause> values = new ArrayList<>();
  private final List<Clause> places = new ArrayList<>();
  private final List<Clause> checks = new ArrayList<>();
  private final List<Term> facts = new ArrayList<>();
  private final Set<Integer> starts = new LinkedHashSet<>();
  private final List<ThreadSetup.Named> named = new ArrayList<>();
  private final List<ThreadSetup.Letter> letters = new ArrayList<>();

  InitialCondition(
      Program program,
      ControlFlow flow,
      Map<String, Procedure> procedures,
      Set<Variable> assigned) {
    this.program = program;
    this.flow = flow;
    this.procedures = procedures;
    this.preset = new LinkedHashSet<>(program.presetLocals());
    for (Declaration global : program.globals()) {
      initialise(Terms.TRUE, global);
    }
    for (Declaration local : preset) {
      initialise(Terms.TRUE, local);
    }
    if (program.population().starts() instanceof Starts.Named fixed) {
      fixed.threads().forEach((name, entry) -> name(name, entry, assigned));
      facts.add(
          Terms.apply(
              Op.OR, fixed.threads().keySet().stream().map(InitialCondition::isMe).toList()));
    } else if (program.population().starts() instanceof Starts.Matching matching) {
      spell(matching);
    } else {
      Span main = procedures.get(Compiler.MAIN).span();
      start(isPresent(Terms.ME), new Starts.Entry(Compiler.MAIN, List.of(), main));
      if (program.population().dynamic()) {
        places.add(new Clause(Terms.exists(Variable.ME, Terms.TRUE, isPresent(Terms.ME)), main));
      }
    }
    if (assigned.contains(Processes.SCANNED)) {
      initialise(
          Terms.TRUE,
          new Declaration(Processes.SCANNED, Optional.of(Terms.NO_THREAD), program.span()));
    }
    program.records().forEach(type -> values.addAll(records.clauses(type, program.span())));
  }

  List<Clause> condition() {
    List<Clause> condition = new ArrayList<>(values);
    condition.addAll(program.assumptions());
    condition.addAll(places);
    return condition;
  }

  /** That the initial values are defined and in range. */
  List<Clause> checks() {
    return checks;
  }

  /** What holds of every thread {@link Variable#ME} in every state. */
  List<Term> facts() {
    return facts;
  }

  /** The threads, of which steps may create more at some statements. */
  ThreadSetup threadSetup(Set<Integer> created) {
    Set<Integer> all = new LinkedHashSet<>(starts);
    all.addAll(created);
    Program.Population population = program.population();
    return new ThreadSetup(
        population.topology(), List.copyOf(all), named, letters, population.dynamic());
  }

  private Term isPresent(Term thread) {
    return program.population().isPresent(thread);
  }

  private void spell(Starts.Matching matching) {
    RowAutomaton automaton = new RowAutomaton(matching.pattern(), this::isPresent);
    for (Starts.Entry entry : automaton.entries()) {
      int index = letters.size();
      start(Terms.and(isPresent(Terms.ME), RowAutomaton.hasLetter(Terms.ME, index)), entry);
      letters.add(automaton.letter(index));
    }
    automaton.formulas().forEach(formula -> places.add(new Clause(formula, matching.span())));
  }

  private void name(Variable name, Starts.Entry entry, Set<Variable> assigned) {
    Term who = isMe(name);
    for (ThreadSetup.Named earlier : named) {
      facts.add(Terms.notEqual(Terms.own(earlier.variable()), Terms.own(name)));
    }
    if (!named.isEmpty()) {
      facts.add(Terms.less(Terms.own(named.get(named.size() - 1).variable()), Terms.own(name)));
    }
    named.add(new ThreadSetup.Named(name, flow.first(entry.procedure())));
    start(who, entry);
    facts.add(Terms.implies(who, flow.within(entry.procedure())));
    List<Variable> parameters = procedures.get(entry.procedure()).parameters();
    for (int i = 0; i < parameters.size(); i++) {
      Term argument = entry.arguments().get(i);
      Set<Variable> read = Terms.variables(argument);
      read.add(parameters.get(i));
      if (Collections.disjoint(read, assigned)
          && !read.contains(Variable.LOCATION)
          && !Terms.mayBeUndefined(argument)
          && Guards.fits(argument, parameters.get(i).declared()).isEmpty()) {
        facts.add(Terms.implies(who, Terms.equal(Terms.own(parameters.get(i)), argument)));
      }
    }
  }

  /** Starts the threads {@link Variable#ME} of which a formula holds. */
  private void start(Term who, Starts.Entry entry) {
    Procedure procedure = procedures.get(entry.procedure());
    for (int i = 0; i < entry.arguments().size(); i++) {
      Optional<Term> argument = Optional.of(entry.arguments().get(i));
      initialise(who, new Declaration(procedure.parameters().get(i), argument, entry.span()));
    }
    for (Declaration local : procedure.locals()) {
      if (!preset.contains(local)) {
        initialise(who, local);
      }
    }
    int first = flow.first(procedure.name());
    starts.add(first);
    Term atStart = Terms.implies(who, new Term.At(Terms.ME, first, first));
    places.add(new Clause(new Term.ForAll(Variable.ME, atStart), entry.span()));
  }

  private void initialise(Term who, Declaration declaration) {
    if (declaration.initialiser().isEmpty()) {
      return;
    }
    Program.Initialiser initialiser = declaration.initialiser().get();
    Map<Variable, Term> made = records.add(who, declaration);
    initialise(
        who,
        declaration,
        Terms.own(declaration.variable()),
        Terms.substitute(initialiser.value(), made));
    for (Command.Create record : initialiser.records()) {
      Term reference = made.get(record.reference());
      for (Variable store : program.typeOf(reference).stores()) {
        Term field = RecordType.read(store, reference);
        Term given = record.fields().get(store);
        if (given == null) {
          values.add(
              clause(
                  declaration,
                  Terms.implies(who, Typing.isPlain(field, store.declared().element()))));
        } else {
          initialise(who, declaration, field, Terms.substitute(given, made));
        }
      }
    }
  }

  private void initialise(Term who, Declaration declaration, Term place, Term value) {
    Term equation = Terms.equal(place, value);
    Optional<Term> fits = Guards.fits(value, Typing.declared(place));
    if (program.semantics() == Program.Semantics.MYR && !declaration.ghost()) {
      for (Term avoided :
          Definedness.avoidedIn(value, program.population().names(), false).values()) {
        checks.add(clause(declaration, Terms.implies(who, avoided)));
      }
    }
    if (fits.isPresent() || Terms.mayBeUndefined(value)) {
      // An undefined integer is in no range.
      Term defined =
          fits.isPresent() && value.sort() == Sort.INT
              ? Terms.TRUE
              : Terms.apply(Op.DEFINED, value);
      Term proper = Terms.and(defined, fits.orElse(Terms.TRUE));
      checks.add(clause(declaration, Terms.implies(who, proper)));
      // An equation alone would silently rule out the states where the value is wrong.
      equation = Terms.implies(proper, equation);
    }
    values.add(clause(declaration, Terms.implies(who, equation)));
  }

  /** A formula about a declared variable: for a local, about every thread's copy. */
  private static Clause clause(Declaration declaration, Term formula) {
    boolean local = declaration.variable().kind() == Variable.Kind.LOCAL;
    return new Clause(
        local ? new Term.ForAll(Variable.ME, formula) : formula, declaration.span(), true);
  }

  private static Term isMe(Variable name) {
    return Terms.equal(Terms.ME, Terms.own(name));
  }
}
