package myriad.lang.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Stems;
import myriad.lang.source.Wording;

/** One Java file, parsed and typed by the JDK's compiler. */
final class Unit {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
  private static final int LONGEST_QUOTATION = 200;

  private final Source source;
  private final CompilationUnitTree tree;
  private final Trees trees;
  private final Types types;
  private final Elements elements;
  private final TreePath root;

  private Unit(Source source, JavacTask task, CompilationUnitTree tree) {
    this.source = source;
    this.tree = tree;
    this.trees = Trees.instance(task);
    this.types = task.getTypes();
    this.elements = task.getElements();
    this.root = new TreePath(tree);
  }

  /**
   * Compiles a file against the JDK alone, and lets some work read it.
   *
   * @throws InputError with the compiler's first error
   */
  static <T> T read(Source source, Function<Unit, T> work) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new InputError(
          Source.startOf(source.name()), "reading Java needs a JDK, and this Java has no compiler");
    }
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, List.of());
      Path path = Path.of(source.name()).toAbsolutePath().normalize();
      JavaFileObject text =
          new ForwardingJavaFileObject<JavaFileObject>(
              files.getJavaFileObjects(path).iterator().next()) {
            // The compiler would go by the extension, whose case must not matter.
            @Override
            public Kind getKind() {
              return Kind.SOURCE;
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
              return kind == Kind.SOURCE && Stems.of(path).equals(simpleName);
            }

            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
              return source.text();
            }
          };
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  Writer.nullWriter(),
                  new Patched(files, text, module(source)),
                  problems,
                  options(source, path),
                  null,
                  List.of(text));
      CompilationUnitTree tree = task.parse().iterator().next();
      refuseErrors(source, problems);
      task.analyze();
      refuseErrors(source, problems);
      return work.apply(new Unit(source, task, tree));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The JDK's module that has the package of a file. Its own sources compile only as part of that.
   */
  private static Optional<String> module(Source source) {
    String name =
        PACKAGE.matcher(source.text()).results().map(it -> it.group(1)).findFirst().orElse("");
    return ModuleLayer.boot().modules().stream()
        .filter(it -> it.getPackages().contains(name))
        .map(Module::getName)
        .findAny();
  }

  private static List<String> options(Source source, Path path) {
    List<String> options = new ArrayList<>(List.of("-proc:none", "-implicit:none", "-nowarn"));
    module(source)
        .ifPresent(it -> options.addAll(List.of("--patch-module", it + "=" + path.getParent())));
    return options;
  }

  /** Says that the text lies in its patched module, although it may not be on disk. */
  private static final class Patched extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final JavaFileObject text;
    private final Optional<String> module;

    Patched(StandardJavaFileManager files, JavaFileObject text, Optional<String> module) {
      super(files);
      this.text = text;
      this.module = module;
    }

    @Override
    public JavaFileManager.Location getLocationForModule(
        JavaFileManager.Location location, JavaFileObject file) throws IOException {
      return file != text
          ? super.getLocationForModule(location, file)
          : module.isPresent() && location == StandardLocation.PATCH_MODULE_PATH
              ? getLocationForModule(location, module.get())
              : null;
    }

    @Override
    public boolean contains(JavaFileManager.Location location, FileObject file) throws IOException {
      return file == text || super.contains(location, file);
    }
  }

  private static void refuseErrors(Source source, DiagnosticCollector<JavaFileObject> problems) {
    for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
      if (problem.getKind() == Diagnostic.Kind.ERROR) {
        int start = (int) Math.min(source.text().length(), Math.max(0, problem.getStartPosition()));
        int end = (int) Math.min(source.text().length(), Math.max(start, problem.getEndPosition()));
        throw new InputError(
            source.span(start, end, ""),
            problem.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " "));
      }
    }
  }

  CompilationUnitTree tree() {
    return tree;
  }

  Types types() {
    return types;
  }

  Element element(Tree part) {
    return trees.getElement(new TreePath(root, part));
  }

  TypeMirror type(Tree part) {
    return trees.getTypeMirror(new TreePath(root, part));
  }

  /** The declaration of something that this file declares. */
  <T extends Tree> Optional<T> declaration(Element element, Class<T> kind) {
    return Optional.ofNullable(trees.getTree(element)).filter(kind::isInstance).map(kind::cast);
  }

  /**
   * The names of the methods with a body that a class inherits from anything but {@code Object}.
   */
  Set<String> inherited(TypeElement type) {
    return ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
        .filter(
            it ->
                !it.getModifiers().contains(Modifier.ABSTRACT)
                    && !Members.owner(it).equals(type)
                    && !nameOf(Members.owner(it).asType()).equals("java.lang.Object"))
        .map(Members::name)
        .collect(Collectors.toSet());
  }

  boolean declares(Element element) {
    return trees.getTree(element) != null;
  }

  /** The full name of a class without its type arguments, or else the name of a primitive type. */
  String nameOf(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? declared.asElement().toString()
        : type.toString();
  }

  Span span(Tree part) {
    return span(part, part);
  }

  /**
   * From one tree to another, without a last semicolon. What the compiler has made up has no
   * length.
   */
  Span span(Tree first, Tree last) {
    int start = (int) Math.max(0, trees.getSourcePositions().getStartPosition(tree, first));
    int end = (int) Math.max(start, trees.getSourcePositions().getEndPosition(tree, last));
    return between(start, end > start && source.text().charAt(end - 1) == ';' ? end - 1 : end);
  }

  /** A compound statement or a declaration, up to its body. */
  Span head(Tree part) {
    Span whole = span(part);
    String text = source.text().substring(whole.offset(), whole.offset() + whole.length());
    return between(whole.offset(), whole.offset() + text.split("\\s*\\{", 2)[0].length());
  }

  Span between(int start, int end) {
    String text =
        ClaimComments.withoutComments(source.text().substring(start, end)).replaceAll("\\s+", " ");
    return source.span(
        start,
        end,
        text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text);
  }

  /** A claim within a class, or just before it, would pass for a claim about that. */
  void refuseClaimsOn(TypeElement other) {
    Span body = span(declaration(other, ClassTree.class).orElseThrow());
    String text = source.text();
    ClaimComments.claims(text)
        .filter(it -> it.start() < body.offset() + body.length())
        .filter(
            it ->
                it.start() > body.offset()
                    || ClaimComments.withoutComments(text.substring(it.end(), body.offset()))
                        .isBlank())
        .findFirst()
        .ifPresent(
            it -> {
              throw new InputError(
                  source.span(it.start(), it.end(), it.group()),
                  "claims are about the public class, so they cannot stand at "
                      + Wording.quoted(Members.name(other)));
            });
  }

  /** The head of a class or method of this file. */
  Span head(Element declared) {
    return head(declaration(declared, Tree.class).orElseThrow());
  }

  /** The error for a construct outside the subset. */
  InputError unsupported(Tree part, String construct) {
    return unsupported(head(part), construct);
  }

  static InputError unsupported(Span span, String construct) {
    return new InputError(span, "Myriad does not read " + construct);
  }

  /** The same for a kind of tree that nothing reads. */
  InputError unsupported(Tree part) {
    return unsupported(
        part, "Java's " + part.getKind().name().toLowerCase(Locale.ROOT).replace('_', ' '));
  }
}
