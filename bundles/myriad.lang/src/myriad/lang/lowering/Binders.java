package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import myriad.engine.system.Processes;
import myriad.engine.system.Topology;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.model.Binder;
import myriad.lang.model.Declaration;
import myriad.lang.model.Expression;
import myriad.lang.model.Quantified;
import myriad.lang.model.Reference;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Scope;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Recorder;
import myriad.lang.source.Spans;
import myriad.logic.BoundValues;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/**
 * The stack of bound variables around an expression, from quantifiers, broadcasts and rendez-vous.
 */
final class Binders {
  /** A thread variable, and the formula that it is in its range. */
  record Bound(Variable thread, Term range) {}

  private final Scope scope;
  private final Expressions expressions;
  private final Deque<Namespace<VariableSymbol>> open = new ArrayDeque<>();
  private int chosen;

  Binders(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.expressions = expressions;
  }

  /** Lowers a body in the scope of a quantified thread. */
  <T> T forAll(Binder binder, Function<Bound, T> body) {
    return within(binder, binder.getName(), body);
  }

  /** A formula with {@code forall} or {@code exists}, or a number with {@code count}. */
  Term quantified(Quantified formula) {
    Binder binder = formula.getBinder();
    List<VariableSymbol> variables = new ArrayList<>();
    Term range = Terms.TRUE;
    if (binder != null) {
      Bound bound = bound(binder, binder.getName(), !formula.getQuantifier().equals("count"));
      variables.add(new VariableSymbol(bound.thread(), false, Spans.name(binder)));
      range = bound.range();
    }
    for (Declaration declared : formula.getVariables()) {
      VariableSymbol symbol = declare(declared);
      variables.add(symbol);
      range =
          Terms.and(
              range,
              symbol.variable().sort() == Sort.TID
                  ? isPresent(symbol.variable())
                  : scope.program().orElseThrow().types().range(symbol.variable()));
    }
    Term body = named(variables, formula, () -> expressions.formula(formula.getBody()));
    return switch (formula.getQuantifier()) {
      case "count" -> new Term.Count(variables.get(0).variable(), Terms.and(range, body));
      case "forall" -> every(variables, range, body);
      default -> Terms.not(every(variables, range, Terms.not(body)));
    };
  }

  /** A bound variable is never {@code #}, but a member of a set may be. */
  private static Term every(List<VariableSymbol> variables, Term range, Term body) {
    Term all = closed(variables, Terms.implies(range, body));
    Variable first = variables.get(0).variable();
    return first.sort() == Sort.TID
            && Terms.is(range, Op.MEMBER)
            && range.operands().get(0).equals(Terms.own(first))
        ? Terms.and(
            all,
            Terms.substitute(
                Terms.apply(Op.OR, Terms.not(range), body), Map.of(first, Terms.NO_THREAD)))
        : all;
  }

  private VariableSymbol declare(Declaration declared) {
    requireFree(declared.getName(), declared);
    VariableSymbol symbol =
        VariableSymbol.declared(
            declared,
            Variable.Kind.LOGICAL,
            "",
            scope
                .program()
                .orElseThrow(() -> new InputError(declared, "this formula belongs to no program"))
                .types());
    if (!symbol.variable().sort().isScalar()) {
      throw new InputError(
          declared.getSort(),
          "a quantifier cannot range over all values of this sort; use a variable for each part, or 'forall x in s'");
    }
    return symbol;
  }

  private static Term closed(List<VariableSymbol> variables, Term body) {
    Term formula = body;
    for (int i = variables.size() - 1; i >= 0; i--) {
      Term.ForAll all = new Term.ForAll(variables.get(i).variable(), formula);
      if (all.variable().sort() == Sort.INT && !BoundValues.areFew(all)) {
        throw new InputError(
            variables.get(i).span(),
            "the formula calculates with "
                + quoted(all.variable().name())
                + ", so it needs a premise with a lower and an upper bound for it");
      }
      formula = all;
    }
    return formula;
  }

  /** As {@link #forAll}, for a thread that a step chooses. Each choice gets a unique variable. */
  <T> T choosing(Binder binder, Function<Bound, T> body) {
    return within(binder, binder.getName() + "#" + ++chosen, body);
  }

  /** A snapshot of the current scope, which stays valid after its binders are closed. */
  Recorder.Context context() {
    if (open.isEmpty()) {
      return expressions;
    }
    Expressions kept = new Expressions(scope);
    kept.binders().open.addAll(open);
    return kept;
  }

  List<Definition<?>> visible() {
    List<Definition<?>> visible = new ArrayList<>();
    open.forEach(names -> visible.addAll(names.definitions()));
    return visible;
  }

  Optional<Term> find(Reference name) {
    for (Namespace<VariableSymbol> names : open) {
      if (names.find(name.getName()).isPresent()) {
        return Optional.of(
            Terms.own(names.resolve(name.getName(), () -> Spans.name(name)).variable()));
      }
    }
    return Optional.empty();
  }

  private <T> T within(Binder binder, String variable, Function<Bound, T> body) {
    Bound bound = bound(binder, variable, false);
    return named(
        List.of(new VariableSymbol(bound.thread(), false, Spans.name(binder))),
        binder.eContainer(),
        () -> body.apply(bound));
  }

  /** The variable of a binder. It is a thread, unless it may range over a set of something else. */
  private Bound bound(Binder binder, String name, boolean ofAnySort) {
    requireFree(binder.getName(), binder);
    Variable thread = Variable.logical(name, Sort.TID);
    if (!"in".equals(binder.getRelation()) || isChildren(binder.getBound())) {
      return new Bound(thread, Terms.and(isPresent(thread), range(binder, Terms.own(thread))));
    }
    Term set =
        ofAnySort
            ? expressions.term(binder.getBound())
            : expressions.term(binder.getBound(), Sort.TID_SET);
    if (set.sort().kind() != Sort.Kind.SET) {
      throw Expressions.mismatch(binder.getBound(), "a set", set.sort());
    }
    Sort declared = Typing.declared(set).element();
    // The argument of an abbreviation need not keep to the bounds of its parameter.
    boolean isOfParameter =
        Terms.variables(set).stream()
            .anyMatch(it -> it.kind() == Variable.Kind.LOGICAL && !it.sort().isScalar());

    Variable member =
        Variable.logical(
            name, isOfParameter && declared.hasBounds() ? declared.erased() : declared);
    Term isMember = Terms.apply(Op.MEMBER, Terms.own(member), set);
    return new Bound(member, ofAnySort ? isMember : Terms.and(isPresent(member), isMember));
  }

  private Term isPresent(Variable variable) {
    return scope
        .program()
        .filter(symbols -> variable.sort() == Sort.TID)
        .map(symbols -> symbols.population().isPresent(Terms.own(variable)))
        .orElse(Terms.TRUE);
  }

  private void requireFree(String name, EObject declaration) {
    if (isTaken(name)) {
      throw new InputError(
          Spans.name(declaration),
          quoted(name)
              + " means something here already; give the "
              + (declaration instanceof Binder ? "thread" : "variable")
              + " another name");
    }
  }

  private <T> T named(List<VariableSymbol> variables, EObject around, Supplier<T> body) {
    Namespace<VariableSymbol> names = new Namespace<>("variable", scope.reporter());
    variables.forEach(symbol -> names.define(symbol.span().text(), symbol.span(), symbol));
    open.push(names);
    scope.recorder().entered(around, context());
    try {
      return body.get();
    } finally {
      open.pop();
    }
  }

  boolean isTaken(String name) {
    return scope.declares(name)
        || scope.program().flatMap(symbols -> symbols.abbreviations().find(name)).isPresent()
        || Constants.named(name).isPresent()
        || scope.program().flatMap(symbols -> symbols.types().ofConstant(name)).isPresent()
        || open.stream().anyMatch(names -> names.find(name).isPresent());
  }

  private Term range(Binder binder, Term thread) {
    String relation = binder.getRelation();
    if (relation == null) {
      return Terms.TRUE;
    }
    if (relation.equals("in")) {
      return isChild(thread, (Reference) binder.getBound());
    }
    Term bound = expressions.term(binder.getBound(), Sort.TID);
    Term comparison =
        Overloads.apply(
            binder,
            relation,
            OperatorTable.named(relation),
            List.of(binder, binder.getBound()),
            List.of(thread, bound));
    return expressions.noteOrder(comparison, binder);
  }

  /** A local of that name hides the word. */
  private boolean isChildren(Expression set) {
    return set instanceof Reference call
        && call.getName().equals("children")
        && call.isApplied()
        && call.getProcedure() == null
        && scope.program().filter(it -> !it.localsNamed("children").isEmpty()).isEmpty();
  }

  private Term isChild(Term thread, Reference call) {
    if (scope
        .program()
        .filter(symbols -> symbols.population().topology() == Topology.TREE)
        .isEmpty()) {
      throw new InputError(Spans.name(call), "'children' needs 'topology tree'");
    }
    Term parent =
        expressions.operands(call, "children", call.getArguments(), List.of(Sort.TID)).get(0);
    return Terms.equal(new Term.Local(Processes.PARENT, thread), parent);
  }
}
