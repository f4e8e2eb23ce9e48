package myriad.smt.formula;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;

/**
 * A formula in negation normal form, or a term. {@link Exprs} hash-conses them, so those of one
 * factory are equal exactly when they are the same object.
 */
public final class Expr {
  /** The kinds of node. */
  public enum Kind {
    TRUE,
    FALSE,
    NUMBER,
    BOUND,
    APPLY,
    /** Of an atom only. */
    NOT,
    AND,
    OR,
    EQUAL,
    LESS_EQUAL,
    /** Between terms only. */
    ITE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MODULO,
    /** The body, then the bound variables. */
    FOR_ALL,
    /** The body, then the bound variables. */
    EXISTS,
    /** A formula, then a formula that is equivalent to its negation but easier to use. */
    DUAL
  }

  /** A bound variable, by its de Bruijn level. */
  record Binding(int depth, Domain domain) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Binding that && depth == that.depth && domain == that.domain;
    }

    @Override
    public int hashCode() {
      return 31 * depth + domain.type().toString().hashCode();
    }
  }

  private final Kind kind;
  private final Type type;
  private final Object head;
  private final List<Expr> arguments;
  private final int hash;
  private int id;
  private long free;
  private Expr negation;
  private List<List<Expr>> triggers = List.of();

  Expr(Kind kind, Type type, Object head, List<Expr> arguments) {
    this.kind = kind;
    this.type = type;
    this.head = head;
    this.arguments = arguments;
    int sum = 31 * kind.ordinal() + Objects.hashCode(head);
    for (int i = 0; i < arguments.size(); i++) {
      sum = sum * 0x9E3779B1 + arguments.get(i).id;
    }
    this.hash = sum;
  }

  /** Completes a node that its factory has not seen before. */
  void register(int number) {
    id = number;
    if (kind == Kind.BOUND) {
      free = 1L << depth();
    }
    for (int i = 0; i < arguments.size(); i++) {
      free |= arguments.get(i).free;
    }
    if (isQuantifier()) {
      for (Expr variable : variables()) {
        free &= ~variable.free;
      }
    }
  }

  public Kind kind() {
    return kind;
  }

  public Type type() {
    return type;
  }

  /** Counts the nodes of one factory from 0. */
  public int id() {
    return id;
  }

  public List<Expr> arguments() {
    return arguments;
  }

  /** The arguments that a solver is given: of a dual, only the form for where it holds. */
  public List<Expr> assumedArguments() {
    return kind == Kind.DUAL ? arguments.subList(0, 1) : arguments;
  }

  public Expr argument(int index) {
    return arguments.get(index);
  }

  public Symbol symbol() {
    return (Symbol) head;
  }

  public BigInteger number() {
    return (BigInteger) head;
  }

  public int depth() {
    return ((Binding) head).depth();
  }

  public Domain domain() {
    return ((Binding) head).domain();
  }

  public boolean isQuantifier() {
    return kind == Kind.FOR_ALL || kind == Kind.EXISTS;
  }

  /** The variables that a quantifier binds. */
  public List<Expr> variables() {
    return arguments.subList(1, arguments.size());
  }

  /** The triggers that a quantifier was given, if any. */
  public List<List<Expr>> triggers() {
    return triggers;
  }

  /** A bit for the depth of each variable that occurs free. */
  public long freeVariables() {
    return free;
  }

  public boolean isClosed() {
    return free == 0;
  }

  public boolean isTrue() {
    return kind == Kind.TRUE;
  }

  public boolean isFalse() {
    return kind == Kind.FALSE;
  }

  /** Whether this differs from every other value of its type. */
  public boolean isValue() {
    return kind == Kind.NUMBER || kind == Kind.APPLY && symbol().role() == Symbol.Role.VALUE;
  }

  /** The operands of a conjunction, or else the formula alone. */
  public List<Expr> conjuncts() {
    return kind == Kind.AND ? arguments : isTrue() ? List.of() : List.of(this);
  }

  /** The operands of a disjunction, or else the formula alone. */
  public List<Expr> disjuncts() {
    return kind == Kind.OR ? arguments : isFalse() ? List.of() : List.of(this);
  }

  Expr knownNegation() {
    return negation;
  }

  void negates(Expr other) {
    negation = other;
    other.negation = this;
  }

  void trigger(List<List<Expr>> patterns) {
    triggers = patterns;
  }

  @Override
  public boolean equals(Object other) {
    if (other == this) {
      return true;
    }
    if (!(other instanceof Expr that)
        || hash != that.hash
        || kind != that.kind
        || type != that.type
        || !Objects.equals(head, that.head)
        || arguments.size() != that.arguments.size()) {
      return false;
    }
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i) != that.arguments.get(i)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    String name = kind == Kind.BOUND ? "?" + depth() : Objects.toString(head, kind.name());
    return arguments.isEmpty() ? name : name + arguments;
  }
}
