add_executable(engine
  bindings.cpp
  convert.cpp
  handle.cpp
  methods/linear.cpp
  methods/rolling.cpp
  methods/table.cpp
  methods/tree.cpp
  modes/check.cpp
  modes/games.cpp
  modes/practice.cpp
  unused/sprintf.cpp
)
target_link_libraries(engine PRIVATE ptw::core embind)
# It depends on Embind's insides, and only the committed engine has a size to keep.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 3.1.58)
  set(stubs ${CMAKE_CURRENT_SOURCE_DIR}/unused/embind.cjs)
  target_link_libraries(engine PRIVATE --js-library=${stubs})
  set_target_properties(engine PROPERTIES LINK_DEPENDS ${stubs})
endif()

# Every reader of a tutorial downloads the engine, so only the inner loops are built for speed.
set(small -Oz -flto -fno-exceptions -fno-rtti -fno-threadsafe-statics -mbulk-memory
  -mnontrapping-fptoint)
target_compile_options(ptw_core PRIVATE ${small})
target_compile_options(engine PRIVATE ${small})
target_compile_definitions(engine PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set_source_files_properties(../core/src/linear_lead.cpp ../core/src/row.cpp
  TARGET_DIRECTORY ptw_core PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(../core/src/lengthen.cpp
  TARGET_DIRECTORY ptw_core PROPERTIES COMPILE_OPTIONS "-O3;-msimd128;-fno-vectorize;-fno-lto")

target_link_options(engine PRIVATE
  ${small}
  --no-entry
  -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz
  -Wl,--wrap=siprintf
  -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=256KB
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sTEXTDECODER=2
  -sWASM_BIGINT
  # An ES module that is handed its binary and needs no `eval`, so the same engine runs in Node,
  # from file://, inside a classic script and under a strict Content-Security-Policy.
  -sMINIMAL_RUNTIME
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web
  -sDYNAMIC_EXECUTION=0
  -sINCOMING_MODULE_JS_API=[]
)

# A classic script has no import.meta. Emscripten 4 dropped the setting.
if(EMSCRIPTEN_VERSION VERSION_LESS 4)
  target_link_options(engine PRIVATE -sUSE_ES6_IMPORT_META=0)
endif()
