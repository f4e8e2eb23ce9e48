package myriad.logic;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** An immutable, well-sorted term or formula. {@link Terms} has shorthands to build them. */
public sealed interface Term extends Serializable {
  Sort sort();

  /** The immediate subterms. */
  List<Term> operands();

  <R> R accept(Visitor<R> visitor);

  /** A visitor. It has no default case, so the compiler finds each missing kind of term. */
  interface Visitor<R> {
    R named(Named named);

    R local(Local local);

    R at(At at);

    R numeral(Numeral numeral);

    R apply(Apply apply);

    R get(Get get);

    R with(With with);

    R forAll(ForAll forAll);

    R count(Count count);

    R computed(Computed computed);
  }

  /** A global or logical variable. */
  record Named(Variable variable) implements Term {
    public Named {
      require(variable.kind() != Variable.Kind.LOCAL, "a local needs a thread");
    }

    @Override
    public Sort sort() {
      return variable.sort();
    }

    @Override
    public List<Term> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.named(this);
    }
  }

  /** One thread's copy of a local. It is undefined for {@code #}, or false if it is a formula. */
  record Local(Variable variable, Term thread) implements Term {
    public Local {
      require(variable.kind() == Variable.Kind.LOCAL, "only a local has a thread");
      require(thread.sort() == Sort.TID, "a local is indexed by a thread");
    }

    @Override
    public Sort sort() {
      return variable.sort();
    }

    @Override
    public List<Term> operands() {
      return List.of(thread);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.local(this);
    }
  }

  /** The thread is about to execute one of the statements from first to last. False for #. */
  record At(Term thread, int first, int last) implements Term {
    public At {
      require(thread.sort() == Sort.TID, "a location belongs to a thread");
    }

    /** Whether it holds of a thread at this location. */
    public boolean covers(int location) {
      return first <= location && location <= last;
    }

    @Override
    public Sort sort() {
      return Sort.BOOL;
    }

    @Override
    public List<Term> operands() {
      return List.of(thread);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.at(this);
    }
  }

  /** An integer. */
  record Numeral(BigInteger value) implements Term {
    @Override
    public Sort sort() {
      return Sort.INT;
    }

    @Override
    public List<Term> operands() {
      return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.numeral(this);
    }
  }

  /** An operator and its operands. */
  record Apply(Op op, Sort sort, List<Term> operands) implements Term {
    public Apply {
      operands = List.copyOf(operands);
      if (!Signatures.accepts(op, sort, operands)) {
        throw new IllegalArgumentException(op + " gives no " + sort + " for " + operands);
      }
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.apply(this);
    }
  }

  /** A field of a tuple. */
  record Get(Field field, Term record) implements Term {
    public Get {
      require(record.sort() == field.owner(), "the record has no such field");
    }

    @Override
    public Sort sort() {
      return field.sort();
    }

    @Override
    public List<Term> operands() {
      return List.of(record);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.get(this);
    }
  }

  /** A tuple with one field replaced. */
  record With(Field field, Term record, Term value) implements Term {
    public With {
      require(record.sort() == field.owner(), "the record has no such field");
      require(value.sort() == field.sort(), "the value does not fit the field");
    }

    @Override
    public Sort sort() {
      return field.owner();
    }

    @Override
    public List<Term> operands() {
      return List.of(record, value);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.with(this);
    }
  }

  /**
   * A function that is written in Java. Only evaluation knows it, so it serves a search and no
   * solver.
   */
  record Computed(Computation function, Sort sort, List<Term> operands) implements Term {
    public Computed {
      operands = List.copyOf(operands);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.computed(this);
    }
  }

  /** A total function of values. It commutes with any renaming of threads. */
  interface Computation extends Serializable {
    Value of(List<Value> operands, Universe universe);

    /** The terms that it evaluates, which are no operands. */
    List<Term> terms();
  }

  /** A term that binds a logical variable in a formula. One of sort tid is never {@code #}. */
  sealed interface Binder extends Term {
    Variable variable();

    Term body();

    /** The same kind of term, with another variable and body. */
    Binder with(Variable variable, Term body);

    @Override
    default List<Term> operands() {
      return List.of(body());
    }
  }

  /** The body holds for every value of the variable. */
  record ForAll(Variable variable, Term body) implements Binder {
    public ForAll {
      require(variable.kind() == Variable.Kind.LOGICAL, "only a logical variable can be bound");
      require(variable.sort().isFlat() && body.sort() == Sort.BOOL, "not a first-order formula");
    }

    /** The set s, if the body is "the variable is in s, implies …" and s does not depend on it. */
    public Optional<Term> set() {
      Term premise = Terms.is(body, Op.IMPLIES) ? body.operands().get(0) : Terms.TRUE;
      return Terms.is(premise, Op.MEMBER) && premise.operands().get(0).equals(Terms.own(variable))
          ? Optional.of(premise.operands().get(1))
              .filter(set -> !Terms.variables(set).contains(variable))
          : Optional.empty();
    }

    @Override
    public Binder with(Variable other, Term formula) {
      return new ForAll(other, formula);
    }

    @Override
    public Sort sort() {
      return Sort.BOOL;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.forAll(this);
    }
  }

  /** The number of threads for which the body holds. */
  record Count(Variable variable, Term body) implements Binder {
    public Count {
      require(variable.kind() == Variable.Kind.LOGICAL, "only a logical variable can be bound");
      require(variable.sort() == Sort.TID && body.sort() == Sort.BOOL, "not a formula of a thread");
    }

    @Override
    public Binder with(Variable other, Term formula) {
      return new Count(other, formula);
    }

    @Override
    public Sort sort() {
      return Sort.INT;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.count(this);
    }
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }
}
