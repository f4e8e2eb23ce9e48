<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs the generator, unless its output is newer than the grammars. -->
<project name="generate" default="generate">
  <target name="check">
    <condition property="current">
      <and>
        <available file="${language}/src-gen"/>
        <available file="${language}/model/generated"/>
        <uptodate targetfile="${generated.stamp}">
          <srcfiles dir="${language}/src" includes="**/*.xtext,**/*.mwe2"/>
          <srcfiles dir="${myriad.root}" includes="pom.xml,releng/myriad.codegen/*.xml"/>
        </uptodate>
      </and>
    </condition>
  </target>

  <target name="generate" depends="check" unless="current">
    <delete file="${generated.stamp}"/>
    <touch file="${generated.stamp}.started" mkdirs="true"/>
    <makeurl property="workflow" file="${language}/src/myriad/lang/GenerateMyriad.mwe2"/>
    <java classname="org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher" fork="true" failonerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <classpath>
        <path refid="maven.compile.classpath"/>
        <pathelement location="${language}/src"/>
      </classpath>
      <arg value="${workflow}"/>
      <arg value="-p"/>
      <arg value="rootPath=${myriad.root}/bundles"/>
    </java>
    <move file="${generated.stamp}.started" tofile="${generated.stamp}" preservelastmodified="true"/>
  </target>
</project>
