package myriad.lang.ide.edit;

/** The kind of an outline entry or a proposal, which decides its icon. */
public enum Kind {
  FILE,
  GLOBAL,
  LOCAL,
  GHOST_VARIABLE,
  PROCEDURE,
  LABEL,
  INVARIANT,
  ITEM,
  AXIOM,
  PROPERTY,
  RULE,
  DIAGRAM,
  NODE,
  SORT,
  OPERATOR,
  CONSTANT,
  FIELD,
  KEYWORD,
  TEMPLATE
}
