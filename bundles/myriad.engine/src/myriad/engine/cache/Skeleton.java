package myriad.engine.cache;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * The digest of a formula or a step without its statement numbers, and those numbers. Formulas only
 * ask whether a location lies in a range, so a query keeps its answer if the ends of all ranges
 * keep their order. Adding a statement thus keeps the cache keys of the queries about the others.
 *
 * @param ends the first number of each range, and the number after its last
 * @param absolute whether a location is also read as a number
 */
public record Skeleton(byte[] digest, List<Integer> ends, boolean absolute) {

  public static Skeleton of(List<Term> terms) {
    Writer writer = new Writer();
    terms.forEach(writer::write);
    return writer.shape();
  }

  public static Skeleton ofVariables(List<Variable> variables) {
    Writer writer = new Writer();
    variables.forEach(writer::write);
    return writer.shape();
  }

  /**
   * The skeleton of a step.
   *
   * @param variables those of the state, which an allocation depends on
   */
  public static Skeleton of(Step step, List<Variable> variables) {
    Writer writer = new Writer();
    writer.range(step.statement(), step.statement());
    writer.range(step.target(), step.target());
    for (Action action : step.actions()) {
      writer.write(action, variables);
    }
    return writer.shape();
  }

  /** Adds the parts of one query to a digest. */
  public static Digest addAll(Digest digest, List<Skeleton> shapes) {
    TreeSet<Integer> distinct = new TreeSet<>();
    boolean absolute = false;
    for (Skeleton shape : shapes) {
      distinct.addAll(shape.ends);
      absolute |= shape.absolute;
    }
    List<Integer> order = new ArrayList<>(distinct);
    StringBuilder layout = new StringBuilder();
    for (Skeleton shape : shapes) {
      digest.add(shape.digest);
      for (int end : shape.ends) {
        layout.append(absolute ? end : Collections.binarySearch(order, end)).append(' ');
      }
    }
    return digest.add(layout.toString());
  }

  /** Serialises terms as unambiguous text. */
  private static final class Writer implements Term.Visitor<StringBuilder> {
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> ends = new ArrayList<>();
    private boolean absolute;

    Skeleton shape() {
      return new Skeleton(new Digest().add(text.toString()).bytes(), List.copyOf(ends), absolute);
    }

    void range(int first, int last) {
      ends.add(first);
      ends.add(last + 1);
    }

    void write(Action action, List<Variable> variables) {
      text.append('[').append(action.getClass().getName());
      absolute |= action.written().contains(Variable.LOCATION);
      action.accept(new Mentioned(variables)).forEach(this::write);
      action.terms().forEach(this::write);
      text.append(']');
    }

    void write(Term term) {
      text.append('(');
      term.accept(this);
      for (Term operand : term.operands()) {
        write(operand);
      }
      text.append(')');
    }

    StringBuilder write(Variable variable) {
      String name = variable.qualifiedName();
      text.append('<').append(variable.kind().name()).append(' ').append(variable.sort());
      return text.append(' ').append(name.length()).append(' ').append(name).append('>');
    }

    @Override
    public StringBuilder named(Term.Named named) {
      return write(named.variable());
    }

    @Override
    public StringBuilder local(Term.Local local) {
      absolute |= local.variable().equals(Variable.LOCATION);
      return write(local.variable());
    }

    @Override
    public StringBuilder at(Term.At at) {
      range(at.first(), at.last());
      return text.append('@');
    }

    @Override
    public StringBuilder numeral(Term.Numeral numeral) {
      return text.append(numeral.value());
    }

    @Override
    public StringBuilder apply(Term.Apply apply) {
      return text.append(apply.op().name()).append(':').append(apply.sort());
    }

    @Override
    public StringBuilder get(Term.Get get) {
      return text.append('.').append(get.field().index());
    }

    @Override
    public StringBuilder with(Term.With with) {
      return text.append('=').append(with.field().index());
    }

    @Override
    public StringBuilder forAll(Term.ForAll forAll) {
      text.append('*');
      return write(forAll.variable());
    }

    @Override
    public StringBuilder count(Term.Count count) {
      text.append('+');
      return write(count.variable());
    }

    @Override
    public StringBuilder computed(Term.Computed computed) {
      throw new IllegalArgumentException("no query has a computed term");
    }
  }

  /** The variables on which the meaning of an action depends, beside those in its terms. */
  private record Mentioned(List<Variable> ofState) implements Action.Visitor<List<Variable>> {
    @Override
    public List<Variable> require(Action.Require require) {
      return List.of();
    }

    @Override
    public List<Variable> check(Action.Check check) {
      return List.of();
    }

    @Override
    public List<Variable> choose(Action.Choose choose) {
      return List.of(choose.variable());
    }

    @Override
    public List<Variable> allocate(Action.Allocate allocate) {
      List<Variable> variables = new ArrayList<>(List.of(allocate.variable()));
      variables.addAll(ofState);
      return variables;
    }

    @Override
    public List<Variable> broadcast(Action.Broadcast broadcast) {
      return broadcast.written();
    }

    @Override
    public List<Variable> assign(Action.Assign assign) {
      return assign.written();
    }
  }
}
