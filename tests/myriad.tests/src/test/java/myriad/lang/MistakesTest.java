package myriad.lang;

import static myriad.lang.Project.assertOnly;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One mistake gives one message, at the text between « and ». In the tables, ¶ ends a line. */
class MistakesTest {
  private Project project;

  @BeforeEach
  void open(@TempDir Path folder) {
    project = new Project(folder);
  }

  private void check(String marked, String message) {
    String text = marked.replace('¶', '\n');
    Run run = project.myr(text.replaceAll("[«»]", ""));
    String severity = message.startsWith("warning: ") ? "warning" : "error";
    int start = text.indexOf('«');
    String place = text.substring(start, text.indexOf('»') + 1);
    assertOnly(severity + " " + place + " " + message.replace("warning: ", ""), run);
    assertEquals(start, run.diagnostics().get(0).span().offset());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x := 1 «end»                     | expected ';', but found 'end'
          x := 1«»¶x := 2;                 | expected ';', but found 'x'
          x «=» 1;                         | expected ':=' or ';', but found '='; an assignment is written ':='
          skip; «$» skip; $                | expected a statement or 'end', but found '$'; ghost code takes the place of the ';'
          await p «=>» p;                  | expected ';', but found '=>'; an implication is written '->'
          await «;»                        | expected an expression, but found ';'
          if x > 0 «x» := 1; endif         | expected 'then', but found 'x'
          while p do skip; «endif»         | expected a statement or 'endwhile', but found 'endif'
          ¶whlie «p» do skip; endwhile     | expected ':=' or ';', but found 'p'; for 'whlie', did you mean 'while'?
          a«->nxt» := a;                   | there is no field 'nxt'; did you mean 'next'?
          await p «&&» p;                  | '&&' is written '/\\' here
          await x «==» 1;                  | '==' is written '=' here
          x := «é»;                        | expected an expression or 'call', but found the character U+00E9, latin small letter e with acute
          x := «cuont»;                    | 'cuont' is not declared; did you mean 'count'?
          x := «n»;                        | 'n' is not declared; only 'f' has such a local
          a := a«->nxt»;                   | there is no field 'nxt'; did you mean 'next'?
          a := «maloc»(e, a, #);           | there is no operator 'maloc'; did you mean 'malloc'?
          a := c.«nxt»;                    | there is no field 'nxt'; did you mean 'next'?
          a := «a.next»;                   | an addr has no fields, but its cell has; write 'p->next'
          a := «c»->next;                  | '->next' needs an addr, but this is a cell; write '.next'
          x := «a»;                        | expected an int, but this is an addr
          x := x + «p»;                    | '+' needs an int, but this is a formula
          await «a» < a;                   | '<' needs an int, a tid or an elem, but this is an addr
          x := «x»[1];                     | expected an array, but this is an int
          x := «havocListElem()»;          | expected an int, but this is an elem
          a := «malloc(e)»;                | 'malloc' takes 3 operands, not 1
          x := «havocLevel()» + 1;         | 'havocLevel' can only be the whole right side of an assignment
          «x»;                             | this is not a statement; expected ':=' after it
          «me» := me;                      | only a variable, a field or an array entry can be changed
          «null» := a;                     | only a variable, a field or an array entry can be changed
          «hashCode(e)» := 1;              | only a variable, a field or an array entry can be changed
          c := «a->lock»;                  | a lock must be stored back where it was read from
          { x := 1; if p then «x» := 2; endif } | this is written twice in a block whose assignments all happen at once
          atomic { «call f(1)»; }          | an atomic block cannot call or return
          await «@1»;                      | in a program, a location needs a thread in parentheses
          x := «f::n»;                     | a program can name only its own locals, without '::'
          «f(1)»;                          | write 'call' before the name of a procedure
          x := «f(1)»;                     | write 'call' before the name of a procedure
          call «ff»(1);                    | there is no procedure 'ff'; did you mean 'f'?
          «call f()»;                      | 'f' takes 1 operand, not 0
          call f(«a»);                     | expected an int, but this is an addr
          a := «call f(1)»;                | expected an addr, but 'f' returns an int
          call «main»();                   | 'main' is where threads start, and cannot be called
          return(«1»);                     | 'main' declares no result; put ': sort' after its parameters
          «g» := 1;                        | 'g' is a ghost, so only code between '$' can change it
          x := «g + 1»;                    | the ghost 'g' must not reach ordinary state
          «a->next[g]» := a;               | the ghost 'g' must not reach ordinary state
          «a->lock[g]»;                    | the ghost 'g' must not reach ordinary state
          a := mallocSL(e, «g»);           | the ghost 'g' must not reach ordinary state
          call f(«g»);                     | the ghost 'g' must not reach ordinary state
          skip $ «x» := g; $               | ghost code can change only ghost variables, not 'x'
          skip $ «ga->next» := a; $        | ghost code can change only ghost variables, not the heap
          skip $ ga := «malloc(e, a, #)»; $ | ghost code can change only ghost variables, not the heap
          skip $ «await p»; $              | ghost code can hold only assignments, 'if' and 'skip'
          skip $ «a->lock»; $              | ghost code cannot take or release a lock
          :l skip; :«l» skip;              | the label 'l' is already defined on line 2
          :loop[ skip; :loop] :«lopo»]     | there is no label 'lopo'; did you mean 'loop'?
          «:l[» skip;                      | the range 'l' is never closed; end it with ':l]'
          «:l[» :l] skip;                  | warning: the range 'l' holds no statement
          """)
  void inAStatement(String statements, String message) {
    check(
        "global int x int count bool p addr a elem e cell c ghost int g ghost addr ga¶"
            + ("procedure main() begin " + statements + " end¶")
            + "procedure f(n: int): int begin return(n); end",
        message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          «int» x                               | expected a section (such as 'global', 'procedure' or 'invariant'), but found 'int'
          global int «while»                    | expected a name, but found 'while', which is a reserved word
          global «itn» x                        | there is no sort 'itn'; did you mean 'int'?
          global int x bool «x»                 | the variable 'x' is already defined on line 1
          global mem «heap»                     | 'heap' is built in and cannot be declared
          global bool «next»                    | a bool cannot be named 'next': '-> next' would read a field
          global tid t := «me»                  | 'me' has no meaning outside a procedure
          global cell c assume «c.lock = c»     | 'me' has no meaning outside a procedure
          global ghost int g int x := «g»       | the ghost 'g' must not reach ordinary state
          global int x > «null»                 | '>' needs an int, but this is an addr
          procedure f(n: int) int «n» begin end | the variable 'n' is already defined on line 1
          procedure f() «int n > 0» begin end   | only a global can be declared with a constraint
          procedure f() begin end procedure «f»() begin end | the procedure 'f' is already defined on line 1
          procedure f(): int ghost int g begin return(«g»); end | the ghost 'g' must not reach ordinary state
          procedure f() begin skip; «:l» end    | no statement of this procedure follows the label
          procedure f() begin call «f»(); end   | recursion is not allowed: f calls f
          procedure e() begin call f(); end procedure f() begin call g(); end procedure g() begin call «f»(); end | recursion is not allowed: f calls g calls f
          include «"gone.inv"»                  | cannot read 'FOLDER/gone.inv': it does not exist
          """)
  void inADeclaration(String declarations, String message) {
    check(
        declarations + "¶procedure main() begin end",
        message.replace("FOLDER/gone.inv", project.folder().resolve("gone.inv").toString()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          invariant n: p /\\«»                     | expected an expression, but found the end of the file
          invariant n: p «<->» q                   | '<->' is written '=' here
          invariant n: «x»                         | expected a formula, but this is an int
          invariant n: @one(«i»)                   | 'i' is not declared
          invariant n: «v» = 0                     | 'v' is not declared; for the local of thread i, write 'v(i)'
          invariant n: «both»(t) = 0               | several procedures declare 'both'; write 'main::both' or 'other::both'
          invariant n: «x»(t) = 0                  | 'x' is not a local, so it takes no thread
          invariant n: «falg»(t)                   | there is no local or operator 'falg'; did you mean 'flag'?
          invariant n: «mian»::flag(t)             | there is no procedure 'mian'; did you mean 'main'?
          invariant n: main::«flg»(t)              | there is no variable 'flg'; did you mean 'flag'?
          invariant n: flag(«1»)                   | expected a tid, but this is an int
          invariant n: @«oen»(t)                   | there is no label 'oen'; did you mean 'one'?
          invariant n: ~«@6(t)»                    | warning: no thread is ever here: locations run from 1 to 5
          invariant n: ~«@0(t)»                    | warning: no thread is ever here: locations run from 1 to 5
          invariant n: «in(a)»                     | 'in' takes 2 operands, not 1
          invariant n: in(a, «ts»)                 | 'in' needs a set[addr], but this is a set[tid]
          invariant n: a«->dta» = e /\\ p          | there is no field 'dta'; did you mean 'data'?
          invariant n: x = y -> max «>» 0        | expected an expression or a section (such as 'global', 'procedure' or 'invariant'), but found '>'; '-> max' reads a field, unless a '(' follows the arrow
          invariant n: «[] p»                      | a temporal formula can only be part of a property, outside quantifiers and terms
          invariant n(«x»: int): p                 | 'x' is already a global of the program
          invariant n: #i: p #«i»: q               | the item 'i' is already defined on line 13
          invariant n: p specification «n»: q      | the invariant 'n' is already defined on line 13
          «invariant»: p                           | an invariant needs a name
          invariant safe: p graph «sfae» => safe   | there is no invariant 'sfae'; did you mean 'safe'?
          invariant n: #one: p graph => n [1: n::{one, «onr»}] | there is no item 'onr'; did you mean 'one'?
          invariant n: p graph => n [«5»: n]       | warning: there is no statement 5; the program has 4
          invariant n: p graph => n [1: S: n; «1»: n] | this rule already has a case for this statement
          invariant n: p graph => n [1: «N»: n]    | expected 'S' (self) or 'O' (others)
          invariant n: p graph -> n [1: «S»: n]    | a '->' rule is about one thread, so its cases have no 'S' or 'O'
          `invariant n: p graph => n { «split-gaol» | | | }` | warning: there is no tactic 'split-gaol'; did you mean 'split-goal'?
          property n: [] <> «x»                    | expected a formula, but this is an int
          property n: «[] @one(t)» = p             | add parentheses to show how '[]' and '=' are grouped
          """)
  void inAClaim(String claims, String message) {
    check(Project.PROGRAM + claims, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          idle {p}       | idle {«x»}       | expected a formula, but this is an int
          , busy {       | , «idle», busy { | the node 'idle' is already defined on line 14
          : busy}        | : busy} {c[u]: «busy»} | 'busy' is already in the box 'b'
          {b[u]: busy}   | {b[u]: busy} {c[«me»]:} | 'me' is built in and cannot be declared
          {b[u]: busy}   | {b[u]: busy} {c[«null»]:} | 'null' is built in and cannot be declared
          Initial: idle  | Initial: «idel»  | there is no node 'idel'; did you mean 'idle'?
          ->  busy;      | ->  «bsuy»;      | there is no node 'bsuy'; did you mean 'busy'?
          [busy --> busy]; | «[busy --> idle];» | an edge in brackets must have both its ends in one box
          1(i)           | «9»(i)           | there is no statement 9; the program has 4
          1(i)           | 1(«x»)           | expected a tid, but this is an int
          (idle, idle, any) | «(busy, idle, any)» | the diagram has no such edge
          (idle, idle, any) | (idle, idle, «all») | expected 'any' or 'pres'
          (x, less_op)   | «p»              | expected an int or a set, but this is a formula
          1(i)           | «onne»(i)        | there is no label 'onne'; did you mean 'one'?
          1(i)           | «one»            | say whose step this is, as in 'one(k)'
          1(i)           | «j»              | 'j' is not declared
          1(i)           | «holder»         | 'holder' is given a value, so it is no fixed thread; put the node in a box, and say in its formula that the parameter equals it
          ->  busy;      | -> busy Bad(«a»); | there is no acceptance condition 'a'
          Acceptance:    | idle --> busy «Good»; Acceptance: << >> | there are several acceptance conditions; name one in parentheses
          d(i: tid):     | d(i: tid) proves «gaol»: | there is no property 'gaol'; did you mean 'goal'?
          property goal: | diagram «e»: property goal: | the property of this diagram already has the diagram 'd'
          property goal: | invariant goal: p property «goal»: | 'goal' is already the name of an invariant
          (x, less_op)   | (x, «les_op»)    | there is no order 'les_op'; did you mean 'less_op'?
          (x, less_op)   | («x», subset_op) | expected a set[int], but this is an int
          """)
  void inADiagram(String right, String wrong, String message) {
    String diagram =
        """
        diagram d(i: tid):
          Nodes: idle {p}, busy {@two(u)}  Boxes: {b[u]: busy}  Initial: idle
          Edges: idle -{1(i)}->  busy; [busy --> busy];
          Acceptance: << Bad: {(idle, idle, any)}; Good: {(busy, busy, pres),}; [(x, less_op)] >>
        property goal: <> p
        """;
    check(
        Project.PROGRAM.replace("addr b ", "tid holder := # ") + diagram.replace(right, wrong),
        message);
  }

  @Test
  void aDiagramNeedsOnePropertyAndAMarkNeedsRanks() {
    String program = Project.PROGRAM;
    check(program + "diagram «d»:", "this diagram has no property; add 'property NAME: ...'");
    check(
        program + "diagram «d»: property one: p property two: q",
        "this diagram has no property; name one with 'diagram d proves NAME:'");
    check(
        program + "diagram d: Nodes: n Edges: n --> n «Bad»; property one: p",
        "a marked edge needs ranks; add 'Acceptance: << [rank] >>'");
    check(
        program + "property long: «" + "p U ".repeat(64) + "q»",
        "a property may have 64 temporal parts at most; split it into several");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (n: tid)   | («n»: int):           | 'n' has another type in the property
          (n: int)   | («n»: Small):         | 'n' has another type in the property
          (n: int)   | : Boxes: {box[«n»]:}  | 'n' is not a thread
          (n: int)   | : Boxes: {box[«on»]:} | 'on' is already a constant of 'Switch'
          """)
  void aNameHasOneMeaningInAPropertyAndItsDiagram(String variables, String rest, String message) {
    String types = "type Small = 0..3 type Switch = {on, off} ";
    check(Project.PROGRAM + types + "property goal" + variables + ": p diagram d" + rest, message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a«->key» := x;",
        "a->next«->key» := x;",
        "x := 1 + a«->key»;",
        "await x < a«->key»;",
        "await a «-> key» > 0;",
        "await ~a«->key»;",
        "await a«->key» = a->key;",
        "await 0 < a«->key» < 3;",
        "await forall j != a«->key»: p;",
        "await p -> a«->key» > 0;",
        "while a != null /\\ a«->key» < x do skip; endwhile",
        "await a->next«->key» < x \\/ p;",
        "rules r { await a«->key» = 1; } endrules",
        "end invariant n(b: addr): b != null -> b«->key» > 0 procedure f() begin",
        "end property n: [] (a«->key» > 0) procedure f() begin"
      })
  void anUnknownFieldAfterAnArrow(String statements) {
    for (String more : List.of("", "int key")) {
      check(
          "global int x bool p addr a " + more + "¶procedure main() begin " + statements + " end",
          "there is no field 'key'; the fields are built in, such as 'data', 'next', 'marked' and 'lockid'");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          await p «and» p;                 | 'and' is written '/\\' here
          await «not» (p);                 | 'not' is written '~' here
          await «or»(p, p);                | there is no operator 'or'; for the connective, put '\\/' between two formulas
          await «not» -x > 0;              | 'not' is not declared; for the connective, put '~' before a formula
          «x++»;                           | 'x++' is written 'x := x + 1' here
          x := x«++»;                      | there is no '++'; write an assignment of its own, such as 'x := x + 1;'
          x := x«--»;                      | there is no '--'; write an assignment of its own, such as 'x := x - 1;'
          «--» no comment;                 | there is no '--'; write an assignment of its own, such as 'x := x - 1;'
          x «*=» 2¶+ 1;                    | there is no '*='; write an assignment of its own, such as 'x := x * 1;'
          await p != «~p»;                 | a negation after '!=' needs parentheses, so '~p' is written '(~p)' here
          await p = «~»;                   | a negation after '=' needs parentheses
          await x != «;»                   | expected an expression, but found ';'
          await p = «<>» p;                | expected an expression, but found '<>'
          await x «≤» 1;                   | '≤' is written '<=' here
          await a «∈» {a};                 | there is no '∈'; write 'in(a, s)' for addresses, 'tin(a, s)' for threads, and so on
          await p «↔» p /\\ p;             | there is no '↔'; write '=', with each side in parentheses
          await p \\/ p «<->» p;           | there is no '<->'; write '=', with each side in parentheses
          «/*» note */ skip;               | there is no '/*'; a comment starts with '//' and ends with its line
          if p then skip; else if p then skip; «endif» | each 'else if' needs an 'endif' of its own, so 'endif' is written 'endif endif' here
          if p then if p then skip; else if p then skip; endif endif «endwhile» | expected a statement, 'else' or 'endif', but found 'endwhile'
          await a = a -> «cuont» > 0;      | 'cuont' is not declared; did you mean 'count'?
          await «p->p» /\\ p;              | add parentheses to show how '->' and '/\\' are grouped
          await «u[0]->dta = e» /\\ p;     | add parentheses to show how '->' and '/\\' are grouped; if a field is meant, there is no field 'dta'; did you mean 'data'?
          """)
  void aStatementInTheFormOfAnotherLanguage(String statements, String message) {
    check(
        "global int x int count bool p addr a addrarr u elem e¶"
            + ("procedure main() begin " + statements + " end"),
        message);
  }

  @Test
  void theWordsForConnectivesAreOrdinaryNames() {
    String program =
        """
        type or = {one, two}
        global or implies := one bool not bool and := not
        procedure main() bool mine := not bool other begin not := and; and := ~not; STEP end
        procedure f() bool or begin :and or := not; end
        invariant names(i: tid):
          not \\/ and
          or(i) -> not
          and
        """;
    assertEquals(List.of(), Project.messages(project.myr(program.replace("STEP", ""))));
    check(
        program.replace("STEP", "and := not; «;»"), "expected a statement or 'end', but found ';'");
  }

  @Test
  void aDeclarationInTheFormOfAnotherLanguage() {
    check(
        "procedure main() addr node«;» begin end",
        "expected a name, ':=' or 'begin', but found ';'; a declaration has no ';'");
    check(
        "invariant a(i«)»: true",
        "expected ':', but found ')'; a parameter has its sort after it, as in 'i: tid'");
  }

  @Test
  void everyPartOfADiagramMayBeEmpty() {
    String parts = "Nodes: Boxes: {box[u]:} Initial: Edges: Acceptance: << >>";
    Run run = project.myr(Project.PROGRAM + "property goal: p diagram d: " + parts);
    assertEquals(List.of(), Project.task(run).temporal().get(0).diagram().orElseThrow().nodes());
  }

  @Test
  void inMain() {
    check(
        "«procedure» mian() begin end",
        "the program has no procedure 'main', where threads start; did you mean 'mian'?");
    check("procedure main(«n: int») begin end", "'main' cannot have parameters");
    project.write("main.prg", "global procedure main() begin skip; end");
    assertOnly("error «main» in a .prg file, 'main' must end with 'return();'", project.leap());
  }

  @Test
  void tooManyWaysThroughOneStatement() {
    String block = "atomic { " + "if p then skip; endif ".repeat(11) + "}";
    check(
        "global bool p procedure main() begin «" + block + "» end",
        "there are more than 1024 ways through this statement");
  }

  @Test
  void eachWrongConjunctIsReportedInTheOrderOfTheText() {
    assertEquals(
        List.of(
            "error «x» expected a formula, but this is an int",
            "error «y» expected a formula, but this is an int"),
        Project.messages(project.myrClaim("x /\\ p /\\ y")));
  }

  @Test
  void anUndeclaredNameInALeapInvariantIsAnyThread() {
    Run run = project.leapClaim("@one(who). -> @two(who).");
    assertOnly("warning «who» 'who' is not declared, so it stands for any thread", run);
    assertEquals("IMPLIES(@1-1(who) @2-3(who))", Project.clauses(run));
  }

  @Test
  void aPropertyOnItsOwnKnowsOnlyTheThreadsOfTheDiagram() {
    project.leapClaim("true");
    project.write("main.pvd", "Diagram[d] Nodes: n Boxes: {box[u]: n} Initial: n Edges: n --> n;");
    project.write("main.supp", "Tactics: 1: [n | C, A]: { | | | }; Facts: 2: C: claim;");
    Run run = project.leap(Optional.of("[] (@1(u). -> <> (p U @2(u).))"), OptionalInt.empty());
    assertEquals(
        List.of("property"), Project.task(run).temporal().stream().map(c -> c.name()).toList());
    assertOnly(
        "error «who» 'who' is not declared",
        project.leap(Optional.of("<> @1(who)"), OptionalInt.empty()));
    project.write("main.supp", "Tactics: 1: [m | C]: ; Facts:");
    assertOnly(
        "error «m» there is no node 'm'", project.leap(Optional.of("true"), OptionalInt.empty()));
  }
}
