<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the release archive from app/ and licenses/, which the package phase has laid out in ${out}. -->
<project default="archive">
  <property name="name" value="varve-${version}"/>
  <property name="work" location="${out}/archive"/>

  <macrodef name="varve">
    <attribute name="output"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <java jar="${out}/app/varve.jar" fork="true" failonerror="true" dir="${work}" output="${work}/@{output}" logError="true">
        <env key="LC_ALL" value="C.UTF-8"/>
        <jvmarg value="@@${basedir}/src/main/launcher/jvm.options"/>
        <arguments/>
      </java>
    </sequential>
  </macrodef>

  <target name="archive">
    <delete dir="${work}"/>
    <mkdir dir="${work}/completion"/>
    <varve output="completion/varve.bash"><arg line="completion bash"/></varve>
    <varve output="completion/_varve"><arg line="completion zsh"/></varve>
    <varve output="completion/varve.fish"><arg line="completion fish"/></varve>

    <!-- The demo loads most classes that any command needs. Only lines that every Java reads alike are kept. -->
    <varve output="demo.log">
      <jvmarg value="-XX:DumpLoadedClassList=loaded.list"/>
      <arg value="demo"/>
    </varve>
    <copy file="${work}/loaded.list" tofile="${work}/lib/classes.list">
      <filterchain>
        <linecontainsregexp><regexp pattern="^(\w|@lambda-proxy )"/></linecontainsregexp>
        <linecontainsregexp negate="true"><regexp pattern=" source: "/></linecontainsregexp>
        <tokenfilter><replaceregex pattern=" id: \d+" replace=""/></tokenfilter>
      </filterchain>
    </copy>

    <copy file="src/archive/bin/varve.cmd" todir="${work}/bin">
      <filterchain><fixcrlf eol="crlf"/></filterchain>
    </copy>
    <copy file="${out}/licenses/commons-csv/META-INF/LICENSE.txt" tofile="${work}/licenses/Apache-2.0.txt"/>

    <tar destfile="${out}/${name}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="src/archive" includes="bin/varve" prefix="${name}" filemode="755"/>
      <tarfileset dir="src/archive" includes="THIRD-PARTY.md" prefix="${name}"/>
      <tarfileset dir="." includes="README.md docs/**" prefix="${name}"/>
      <tarfileset dir="${work}" includes="bin/* completion/* lib/* licenses/*" prefix="${name}"/>
      <tarfileset dir="${out}" includes="licenses/**" prefix="${name}"/>
      <tarfileset dir="${out}/app" includes="*.jar" prefix="${name}/lib"/>
      <tarfileset dir="src/main/launcher" prefix="${name}/lib"/>
      <zipfileset src="${duckdb.jar}" includes="libduckdb_java.*" prefix="${name}/lib"/>
    </tar>
    <delete dir="${work}"/>
  </target>
</project>
