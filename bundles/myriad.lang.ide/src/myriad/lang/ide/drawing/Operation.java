package myriad.lang.ide.drawing;

import java.util.List;
import java.util.Set;
import myriad.lang.ide.drawing.DiagramSketch.Link;

/**
 * An edit of a drawing, which {@link Sheet#apply} turns into text edits. An empty string means
 * none: no formula, no labels, no ranks, no box.
 */
public sealed interface Operation {
  /** Writes the operation into a draft, or throws a {@link Refusal}. */
  void write(Draft draft);

  /** Starts an empty diagram after a property, or at the end of the file. */
  record AddDiagram(String name, String property) implements Operation {
    @Override
    public void write(Draft draft) {
      new Sections(draft).addDiagram(name, property);
    }
  }

  /** Adds a node outside all boxes. */
  record AddNode(String name, String formula) implements Operation {
    @Override
    public void write(Draft draft) {
      new NodeEdits(draft).add(name, formula);
    }
  }

  /** Removes a node with its edges and every mention of it. */
  record RemoveNode(String node) implements Operation {
    @Override
    public void write(Draft draft) {
      new NodeEdits(draft).remove(node);
    }
  }

  /** Renames a node wherever the diagram mentions it. */
  record RenameNode(String node, String name) implements Operation {
    @Override
    public void write(Draft draft) {
      new NodeEdits(draft).rename(node, name);
    }
  }

  /** Sets a node's formula, replacing only the tokens that differ. */
  record SetFormula(String node, String formula) implements Operation {
    @Override
    public void write(Draft draft) {
      new NodeEdits(draft).setFormula(node, formula);
    }
  }

  /** Sets whether a node is initial. */
  record SetInitial(String node, boolean initial) implements Operation {
    @Override
    public void write(Draft draft) {
      new NodeEdits(draft).setInitial(node, initial);
    }
  }

  /** Moves a node into a box or out of its box. Edges that now leave a box lose their brackets. */
  record MoveNode(String node, String box) implements Operation {
    @Override
    public void write(Draft draft) {
      new BoxEdits(draft).move(node, box);
    }
  }

  /** Adds an empty box. */
  record AddBox(String name, String parameter) implements Operation {
    @Override
    public void write(Draft draft) {
      new BoxEdits(draft).add(name, parameter);
    }
  }

  /** Removes a box and keeps its nodes. */
  record RemoveBox(String box) implements Operation {
    @Override
    public void write(Draft draft) {
      new BoxEdits(draft).remove(box);
    }
  }

  /** Gives a box a name and a parameter. Formulas stay as they are. */
  record RenameBox(String box, String name, String parameter) implements Operation {
    @Override
    public void write(Draft draft) {
      new BoxEdits(draft).rename(box, name, parameter);
    }
  }

  /** Adds an edge after the last one. */
  record AddEdge(Link link, String labels) implements Operation {
    @Override
    public void write(Draft draft) {
      new EdgeEdits(draft).add(link, labels);
    }
  }

  /** Removes an edge with its marks. */
  record RemoveEdge(int edge) implements Operation {
    @Override
    public void write(Draft draft) {
      new EdgeEdits(draft).remove(edge);
    }
  }

  /** Gives an edge other ends. It keeps its labels and marks, and its brackets if it can. */
  record Reconnect(int edge, String source, String target) implements Operation {
    @Override
    public void write(Draft draft) {
      new EdgeEdits(draft).reconnect(edge, source, target);
    }
  }

  /** Sets the fairness labels of an edge, separated by commas. */
  record SetLabels(int edge, String labels) implements Operation {
    @Override
    public void write(Draft draft) {
      new EdgeEdits(draft).setLabels(edge, labels);
    }
  }

  /** Makes an edge {@code pres} or {@code any}. */
  record SetPreserving(int edge, boolean preserving) implements Operation {
    @Override
    public void write(Draft draft) {
      new EdgeEdits(draft).setPreserving(edge, preserving);
    }
  }

  /** Marks an edge for a condition. A diagram without a condition gets its first. */
  record SetMark(int edge, int condition, AcceptanceMark mark) implements Operation {
    @Override
    public void write(Draft draft) {
      new MarkEdits(draft).set(edge, condition, mark);
    }
  }

  /** Adds an acceptance condition, whose name may be empty. */
  record AddCondition(String name) implements Operation {
    @Override
    public void write(Draft draft) {
      new ConditionEdits(draft).add(name);
    }
  }

  /** Removes an acceptance condition with its marks. */
  record RemoveCondition(int condition) implements Operation {
    @Override
    public void write(Draft draft) {
      new ConditionEdits(draft).remove(condition);
    }
  }

  /** Names an acceptance condition, also in its marks. */
  record RenameCondition(int condition, String name) implements Operation {
    @Override
    public void write(Draft draft) {
      new ConditionEdits(draft).rename(condition, name);
    }
  }

  /** Sets ranks, separated by semicolons. A diagram without a condition gets its first. */
  record SetRanks(int condition, String ranks) implements Operation {
    @Override
    public void write(Draft draft) {
      new ConditionEdits(draft).setRanks(condition, ranks);
    }
  }

  /** Gives an invariant of the run a rule. */
  record AddInvariant(String name) implements Operation {
    @Override
    public void write(Draft draft) {
      new InvariantEdits(draft).add(name);
    }
  }

  /** Writes a new invariant into a {@code .myr} file. Parameters are like {@code i: tid}. */
  record DeclareInvariant(String name, String parameters, String formula) implements Operation {
    @Override
    public void write(Draft draft) {
      new InvariantEdits(draft).declare(name, parameters, formula);
    }
  }

  /** Removes an invariant's rules and mentions, and its declaration if that is in this file. */
  record RemoveInvariant(String invariant) implements Operation {
    @Override
    public void write(Draft draft) {
      new InvariantEdits(draft).remove(invariant);
    }
  }

  /** Renames an invariant that no other file declares or mentions. */
  record RenameInvariant(String invariant, String name) implements Operation {
    @Override
    public void write(Draft draft) {
      new InvariantEdits(draft).rename(invariant, name);
    }
  }

  /** Adds a support to a goal at some more statements, or as a default if none is given. */
  record AddSupport(String goal, String support, Set<GraphSketch.Case> cases) implements Operation {
    @Override
    public void write(Draft draft) {
      new SupportEdits(draft).add(goal, support, cases);
    }
  }

  /**
   * Makes a support apply at exactly these statements, in the format of {@link
   * GraphSketch.Support#statements}.
   */
  record SetStatements(String goal, String support, String statements) implements Operation {
    @Override
    public void write(Draft draft) {
      new SupportEdits(draft).setStatements(goal, support, statements);
    }
  }

  /** Takes a support out of the rules of a goal. The support itself stays a goal. */
  record RemoveSupport(String goal, String support) implements Operation {
    @Override
    public void write(Draft draft) {
      new SupportEdits(draft).remove(goal, support);
    }
  }

  /**
   * Reduces the rules of proved invariants to the supports in their unsat cores. Every goal stays a
   * goal.
   */
  record WriteMinimalGraph(List<Usage> usages) implements Operation {
    @Override
    public void write(Draft draft) {
      new SupportEdits(draft).minimise(usages);
    }
  }
}
