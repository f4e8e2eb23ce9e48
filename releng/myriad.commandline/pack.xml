<?xml version="1.0" encoding="UTF-8"?>
<!--
  Packs the command line into one jar that is quick to start: stored, so that nothing is inflated,
  and unsigned, because the JVM neither archives signed classes nor verifies them quickly.
-->
<project name="pack" default="pack">
  <property name="contents" location="${project.build.directory}/contents"/>
  <property name="jar" location="${project.build.directory}/myriad.jar"/>

  <restrict id="libraries">
    <path refid="maven.runtime.classpath"/>
    <name name="*.jar"/>
  </restrict>

  <condition property="linux">
    <os name="Linux"/>
  </condition>
  <condition property="mac">
    <os family="mac"/>
  </condition>
  <condition property="windows">
    <os family="windows"/>
  </condition>

  <target name="unpack">
    <delete dir="${contents}"/>
    <unzip dest="${contents}">
      <resources refid="libraries"/>
      <patternset excludes="META-INF/*.MF,META-INF/*.SF,META-INF/*.RSA,**/module-info.class">
        <exclude name="com/microsoft/z3/linux/" unless="linux"/>
        <exclude name="com/microsoft/z3/osx/" unless="mac"/>
        <exclude name="com/microsoft/z3/windows/" unless="windows"/>
      </patternset>
    </unzip>
    <!-- Each EMF bundle keeps its messages in a file of this name. -->
    <concat destfile="${contents}/plugin.properties" fixlastline="true" encoding="ISO-8859-1">
      <restrict>
        <archives>
          <zips>
            <resources refid="libraries"/>
          </zips>
        </archives>
        <name name="plugin.properties"/>
      </restrict>
    </concat>
    <!-- For the notices of the archive. -->
    <pathconvert property="libraries" refid="libraries"/>
    <echo file="${project.build.directory}/libraries.txt" message="${libraries}" encoding="UTF-8"/>
    <!-- Replaces Xtext's settings, which log to standard output and take time to apply. -->
    <echo file="${contents}/log4j.properties" message="log4j.threshold=OFF"/>
  </target>

  <target name="pack" depends="unpack">
    <delete file="${jar}.part"/>
    <jar destfile="${jar}.part" basedir="${contents}" compress="false" filesonly="true">
      <manifest>
        <attribute name="Main-Class" value="myriad.cli.Main"/>
        <attribute name="Implementation-Version" value="${project.version}"/>
      </manifest>
    </jar>
    <delete dir="${contents}"/>
    <!-- ./myriad builds again when a source is newer, so an edit during this build must count. -->
    <touch file="${jar}.part" datetime="${build.started}" pattern="${maven.build.timestamp.format}"/>
    <move file="${jar}.part" tofile="${jar}" preservelastmodified="true"/>
    <!-- The class-data archive of the previous jar, which may have had this size and minute. -->
    <delete file="${myriad.root}/target/launcher/myriad.jsa.stamp"/>
  </target>
</project>
