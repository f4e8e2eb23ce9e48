package myriad.lang.lowering;

import static myriad.lang.source.Wording.noun;
import static myriad.lang.source.Wording.quoted;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Form;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.model.Access;
import myriad.lang.model.Binary;
import myriad.lang.model.Braces;
import myriad.lang.model.Brackets;
import myriad.lang.model.Dotted;
import myriad.lang.model.Equivalence;
import myriad.lang.model.Expression;
import myriad.lang.model.Index;
import myriad.lang.model.Junction;
import myriad.lang.model.Location;
import myriad.lang.model.New;
import myriad.lang.model.NoThread;
import myriad.lang.model.Numeral;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Quantified;
import myriad.lang.model.Reference;
import myriad.lang.model.Unary;
import myriad.lang.model.util.ModelSwitch;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Population;
import myriad.lang.scope.ProgramScope;
import myriad.lang.scope.Scope;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Recorder;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Grouping;
import myriad.lang.syntax.MisreadField;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/**
 * Checks the sorts of expressions, and lowers them to terms. The first error in one throws an
 * {@link InputError}.
 */
final class Expressions extends ModelSwitch<Term> implements Recorder.Context {
  private final Scope scope;
  private final Enumerations enumerations;
  private final Binders binders;
  private final References references;
  private final Records records = new Records(this);
  private final Compounds compounds = new Compounds(this);

  /** The expressions that have turned out to be addresses. */
  private final Set<Expression> addresses = new HashSet<>();

  Expressions(Scope scope) {
    this.scope = scope;
    this.enumerations = new Enumerations(scope);
    this.binders = new Binders(scope, this);
    this.references = new References(scope, this);
  }

  Scope scope() {
    return scope;
  }

  Records records() {
    return records;
  }

  Binders binders() {
    return binders;
  }

  @Override
  public Term term(Expression expression) {
    scope.recorder().entered(expression, binders.context());
    Term term = doSwitch(expression);
    if (term.sort() == Sort.ADDR) {
      addresses.add(expression);
    }
    scope.recorder().lowered(expression, term);
    return term;
  }

  @Override
  public List<Definition<?>> visible() {
    List<Definition<?>> visible = new ArrayList<>(binders.visible());
    visible.addAll(scope.visible());
    scope.program().ifPresent(symbols -> visible.addAll(symbols.types().constants()));
    scope.program().ifPresent(symbols -> visible.addAll(symbols.abbreviations().definitions()));
    return visible;
  }

  /** A term of a sort, which must be of its enumeration if it is one. */
  Term term(Expression expression, Sort declared) {
    Sort sort = declared.erased();
    scope.recorder().expected(expression, sort);
    Term term =
        Source.isLeap(expression) ? term(expression) : Coercions.towards(sort, term(expression));
    return enumerations.require(
        expression, term, sort, declared.range().filter(Subrange::isEnumeration));
  }

  Term valueFor(Term place, Expression expression) {
    return term(expression, Typing.declared(place));
  }

  /** Records that the program needs ordered threads, if a formula compares them. */
  Term noteOrder(Term formula, EObject written) {
    if (Terms.ordersThreads(formula) && scope.program().isPresent()) {
      scope.program().get().population().order(written);
    }
    return formula;
  }

  Term formula(Expression expression) {
    return term(expression, Sort.BOOL);
  }

  Clause clause(Expression formula) {
    Term term = formula(formula);
    return new Clause(
        scope instanceof ClaimScope claim ? claim.restricted(term) : term, Spans.of(formula));
  }

  /** The operands of a name that takes exactly these sorts. */
  List<Term> operands(EObject named, String name, List<Expression> operands, List<Sort> sorts) {
    if (operands.size() != sorts.size()) {
      throw Overloads.wrongCount(named, name, List.of(sorts.size()), operands.size());
    }
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < sorts.size(); i++) {
      terms.add(term(operands.get(i), sorts.get(i)));
    }
    return terms;
  }

  /** The values for the parameters of a procedure or an abbreviation. */
  List<Term> arguments(
      EObject use, String name, List<Expression> written, List<Variable> parameters) {
    if (written.size() != parameters.size()) {
      throw Overloads.wrongCount(use, name, List.of(parameters.size()), written.size());
    }
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      terms.add(valueFor(Terms.own(parameters.get(i)), written.get(i)));
    }
    return terms;
  }

  /** The top-level conjuncts of a formula. */
  static List<Expression> conjuncts(Expression formula) {
    if (!(Grouping.bare(formula) instanceof Junction junction) || !isConjunction(junction)) {
      return List.of(formula);
    }
    List<Expression> conjuncts = new ArrayList<>();
    for (Expression operand : junction.getOperands()) {
      conjuncts.addAll(conjuncts(operand));
    }
    return conjuncts;
  }

  /** Two maps that agree on the keys of their range may still differ elsewhere. */
  static void requireComparable(EObject whole, List<Term> terms) {
    if (terms.stream().anyMatch(Typing::hasRangeOfKeys)) {
      throw new InputError(
          whole,
          "a map whose keys have a range is compared by its entries, as in 'forall (k: Key): a[k] = b[k]'");
    }
  }

  static InputError mismatch(Expression expression, String expected, Sort found) {
    return new InputError(expression, "expected " + expected + ", but this is " + noun(found));
  }

  private static boolean isConjunction(Junction junction) {
    return junction.getOperator().equals("/\\");
  }

  @Override
  public Term caseEquivalence(Equivalence equivalence) {
    return Terms.equal(formula(equivalence.getLeft()), formula(equivalence.getRight()));
  }

  @Override
  public Term caseQuantified(Quantified formula) {
    if (Population.isScan(formula)) {
      throw new InputError(
          Spans.firstToken(formula),
          quoted(formula.getQuantifier())
              + " takes a step for each thread, so it can only be the whole condition of an 'await', 'if' or 'while' outside a block");
    }
    return binders.quantified(formula);
  }

  @Override
  public Term caseJunction(Junction junction) {
    List<Term> operands = terms(junction.getOperands(), Sort.BOOL);
    return Terms.apply(isConjunction(junction) ? Op.AND : Op.OR, operands);
  }

  @Override
  public Term caseBinary(Binary binary) {
    String operator = binary.getOperator();
    if (operator.equals("U")) {
      throw temporal(binary);
    }
    List<Expression> operands = List.of(binary.getLeft(), binary.getRight());
    try {
      return infix(binary, operator, operands);
    } catch (InputError e) {
      throw MisreadField.in(binary)
          .filter(field -> addresses.contains(field.base()))
          .map(MisreadField::error)
          .orElse(e);
    }
  }

  @Override
  public Term caseUnary(Unary unary) {
    return switch (unary.getOperator()) {
      case "~" -> Terms.not(formula(unary.getOperand()));
      case "-" -> Terms.apply(Op.NEGATE, term(unary.getOperand(), Sort.INT));
      default -> throw temporal(unary);
    };
  }

  private static InputError temporal(Expression formula) {
    return new InputError(
        formula,
        "a temporal formula can only be part of a property, outside quantifiers and terms");
  }

  @Override
  public Term caseAccess(Access access) {
    String name = access.getName();
    Term base = term(access.getBase());
    if (base.sort().isReference()) {
      return records.read(base, access);
    }
    List<Form> forms = Fields.named(name);
    if (forms.isEmpty()) {
      throw new InputError(Spans.name(access), Fields.unknown(name));
    }
    List<Expression> operands = new ArrayList<>(List.of(access.getBase()));
    List<Term> terms = new ArrayList<>(List.of(cell(access, base)));
    for (Expression argument : access.getArguments()) {
      operands.add(argument);
      Term term = term(argument);
      terms.add(enumerations.require(argument, term, term.sort(), Optional.empty()));
    }
    return Overloads.apply(access, name, forms, operands, terms);
  }

  /** The cell or tuple whose field is meant. */
  Term record(Access access) {
    return cell(access, term(access.getBase()));
  }

  private Term cell(Access access, Term base) {
    String name = access.getName();
    if (access.isPointer() == (base.sort() == Sort.ADDR)) {
      return access.isPointer() ? Terms.apply(Op.READ, scope.heap(), base) : base;
    }
    if (access.isPointer()) {
      String advice =
          base.sort().kind() == Sort.Kind.TUPLE
              ? "write " + quoted("." + name)
              : "for an implication, put what follows the arrow in parentheses";
      throw new InputError(
          access.getBase(),
          quoted("->" + name) + " needs an addr, but this is " + noun(base.sort()) + "; " + advice);
    }
    boolean arrows = !Source.isLeap(access) || scope instanceof ProgramScope;
    String advice = arrows ? "p->" + name : "rd(heap, p)." + name;
    throw new InputError(
        access, "an addr has no fields, but its cell has; write " + quoted(advice));
  }

  @Override
  public Term caseIndex(Index index) {
    return compounds.entry(index);
  }

  @Override
  public Term caseReference(Reference reference) {
    return references.term(reference);
  }

  /** In LEAP a numeral as a thread index is just another universal thread variable. */
  Term thread(Expression index) {
    if (index instanceof Numeral number
        && Source.isLeap(index)
        && scope instanceof ClaimScope claim) {
      return claim.thread(number.getDigits(), Spans.of(index));
    }
    return term(index, Sort.TID);
  }

  @Override
  public Term caseLocation(Location location) {
    return scope.location(location, Optional.ofNullable(location.getThread()).map(this::thread));
  }

  @Override
  public Term caseParentheses(Parentheses group) {
    return group.getMembers().size() == 1
        ? term(group.getMembers().get(0))
        : compounds.tuple(group);
  }

  @Override
  public Term caseNumeral(Numeral numeral) {
    return new Term.Numeral(new BigInteger(numeral.getDigits()));
  }

  @Override
  public Term caseNoThread(NoThread none) {
    return Terms.NO_THREAD;
  }

  @Override
  public Term caseBraces(Braces set) {
    return compounds.set(set);
  }

  @Override
  public Term caseNew(New record) {
    return records.create(record);
  }

  @Override
  public Term caseBrackets(Brackets sequence) {
    return compounds.sequence(sequence);
  }

  @Override
  public Term caseDotted(Dotted dotted) {
    return formula(dotted.getVariable());
  }

  private Term infix(Expression whole, String name, List<Expression> operands) {
    if (Source.isLeap(whole)) {
      return apply(whole, name, OperatorTable.named(name), operands);
    }
    List<Term> terms = List.of(term(operands.get(0)), term(operands.get(1)));
    if (!name.equals("in")) {
      enumerations.checkOperands(name, operands, terms);
    }
    return relation(whole, name, operands, terms.get(0), terms.get(1));
  }

  /** An infix operator of {@code .myr}, on terms that have been lowered. */
  Term relation(
      EObject whole, String name, List<? extends EObject> written, Term left, Term right) {
    List<Term> terms = Coercions.operands(name, left, right);
    List<Form> forms = OperatorTable.infix(name, terms.get(name.equals("in") ? 1 : 0).sort());
    if (forms.isEmpty()) {
      throw new InputError(written.get(1), "expected a set, but this is " + noun(right.sort()));
    }
    requireComparable(whole, terms);
    return noteOrder(Overloads.apply(whole, name, forms, written, terms), whole);
  }

  Term apply(Expression whole, String name, List<Form> forms, List<Expression> operands) {
    List<Term> terms = new ArrayList<>(operands.size());
    for (Expression operand : operands) {
      terms.add(term(operand));
    }
    enumerations.checkOperands(name, operands, terms);
    List<Term> fitted = Source.isLeap(whole) ? terms : Coercions.toSomeForm(forms, terms);
    return noteOrder(Overloads.apply(whole, name, forms, operands, fitted), whole);
  }

  List<Term> terms(List<Expression> expressions, Sort sort) {
    List<Term> terms = new ArrayList<>(expressions.size());
    for (Expression expression : expressions) {
      terms.add(term(expression, sort));
    }
    return terms;
  }
}
