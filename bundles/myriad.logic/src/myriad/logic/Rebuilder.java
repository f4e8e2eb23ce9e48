package myriad.logic;

import java.util.List;

/** Makes the same kind of term with other immediate subterms. */
record Rebuilder(List<Term> operands) implements Term.Visitor<Term> {
  @Override
  public Term named(Term.Named named) {
    return named;
  }

  @Override
  public Term local(Term.Local local) {
    return new Term.Local(local.variable(), operands.get(0));
  }

  @Override
  public Term at(Term.At at) {
    return new Term.At(operands.get(0), at.first(), at.last());
  }

  @Override
  public Term numeral(Term.Numeral numeral) {
    return numeral;
  }

  @Override
  public Term apply(Term.Apply apply) {
    return new Term.Apply(apply.op(), apply.sort(), operands);
  }

  @Override
  public Term get(Term.Get get) {
    return new Term.Get(get.field(), operands.get(0));
  }

  @Override
  public Term with(Term.With with) {
    return new Term.With(with.field(), operands.get(0), operands.get(1));
  }

  @Override
  public Term forAll(Term.ForAll forAll) {
    return new Term.ForAll(forAll.variable(), operands.get(0));
  }

  @Override
  public Term count(Term.Count count) {
    return new Term.Count(count.variable(), operands.get(0));
  }

  @Override
  public Term computed(Term.Computed computed) {
    return new Term.Computed(computed.function(), computed.sort(), operands);
  }
}
