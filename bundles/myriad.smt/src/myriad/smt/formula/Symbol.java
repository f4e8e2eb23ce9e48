package myriad.smt.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A constant, function or predicate. It brings its own axioms into any query that mentions it.
 * Every axiom must be true in every finite state.
 */
public final class Symbol {
  /** How the solvers treat a symbol. */
  public enum Role {
    /** A constant that differs from every other one of this role. */
    VALUE,
    /** Its applications trigger the quantifiers that they occur in. */
    PLAIN,
    /** Its applications trigger nothing, since instances would make ever more of them. */
    SILENT,
    /** Membership in a finite set whose members are integers, or have one in them. */
    INT_SET
  }

  /** The exact meaning of a symbol, for heaps of a known size. It replaces the axioms. */
  @FunctionalInterface
  public interface FiniteMeaning {
    Expr of(List<Expr> arguments, int addresses);
  }

  private final String name;
  private final List<Type> parameters;
  private final Type result;
  private final Role role;
  private Supplier<List<Expr>> pendingAxioms;
  private List<Expr> axioms = List.of();
  private FiniteMeaning finiteMeaning;

  public Symbol(String name, List<Type> parameters, Type result, Role role) {
    this.name = name;
    this.parameters = List.copyOf(parameters);
    this.result = result;
    this.role = role;
  }

  /** Sets the axioms, which mention this symbol, and are built when a query first needs them. */
  public void axiomatise(Supplier<List<Expr>> supplier) {
    pendingAxioms = supplier;
  }

  public void defineFinitely(FiniteMeaning meaning) {
    finiteMeaning = meaning;
  }

  public List<Expr> axioms() {
    if (pendingAxioms != null) {
      axioms = pendingAxioms.get();
      pendingAxioms = null;
    }
    return axioms;
  }

  public Optional<FiniteMeaning> finiteMeaning() {
    return Optional.ofNullable(finiteMeaning);
  }

  public String name() {
    return name;
  }

  public List<Type> parameters() {
    return parameters;
  }

  /** What the arguments range over. */
  List<Domain> domains() {
    List<Domain> domains = new ArrayList<>();
    for (Type type : parameters) {
      domains.add(
          switch (type) {
            case INT -> role == Role.INT_SET ? Domain.MEMBER : Domain.INDEX;
            case ELEM -> Domain.ELEM;
            case ADDR -> Domain.ADDR;
            case TID -> Domain.TID;
            case BOOL -> throw new IllegalStateException(name + " takes a formula");
          });
    }
    return domains;
  }

  public Type result() {
    return result;
  }

  public Role role() {
    return role;
  }

  @Override
  public String toString() {
    return name;
  }
}
