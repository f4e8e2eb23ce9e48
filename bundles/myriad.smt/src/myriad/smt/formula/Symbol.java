package myriad.smt.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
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
    /** Its applications may be chosen as triggers. */
    PLAIN,
    /**
     * Its applications are not chosen as ordinary triggers, since they would cause matching loops.
     */
    SILENT,
    /** The length of a sequence, which a finite model keeps small. */
    LENGTH
  }

  /**
   * The set of which a symbol is the size.
   *
   * @param domains those of a member's parts
   * @param membership gives, for the symbol's arguments and the parts of a value, that it is a
   *     member
   * @param isEveryThread whether the set is that of all threads
   */
  public record Counted(
      List<Domain> domains,
      BiFunction<List<Expr>, List<Expr>, Expr> membership,
      boolean isEveryThread) {}

  /** The exact meaning of a symbol, for heaps of a known size. It replaces the axioms. */
  @FunctionalInterface
  public interface FiniteMeaning {
    Expr of(List<Expr> arguments, int addresses);
  }

  private final String name;
  private final List<Type> parameters;
  private final List<Domain> domains;
  private final Type result;
  private final Role role;
  private Supplier<List<Expr>> pendingAxioms;
  private List<Expr> axioms = List.of();
  private FiniteMeaning finiteMeaning;
  private Counted counted;

  public Symbol(String name, List<Type> parameters, Type result, Role role) {
    this(name, result, role, parameters.stream().map(Domain::of).toList());
  }

  /**
   * Membership in finite sets. In a finite model, few integers are in their members.
   *
   * @param owner the parameters that say which set, before those for the parts of a member
   */
  public static Symbol ofSets(String name, List<Type> owner, List<Type> member) {
    List<Domain> domains = new ArrayList<>();
    owner.forEach(type -> domains.add(Domain.of(type)));
    member.forEach(type -> domains.add(type == Type.INT ? Domain.MEMBER : Domain.of(type)));
    return new Symbol(name, Type.BOOL, Role.PLAIN, domains);
  }

  private Symbol(String name, Type result, Role role, List<Domain> domains) {
    this.name = name;
    this.domains = List.copyOf(domains);
    this.parameters = domains.stream().map(Domain::type).toList();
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

  /** Makes this the size of a finite set. Solvers then relate it to the other sizes in a query. */
  public void counts(Counted set) {
    counted = set;
  }

  public Optional<Counted> counted() {
    return Optional.ofNullable(counted);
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
  public List<Domain> domains() {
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
