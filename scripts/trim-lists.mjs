// What trim-libraries.mjs leaves out of each library, and the version that each list was made for.
//
// Within a file, `keep` names the only class members that stay, `cut` names declarations that go,
// and `empty` names functions that are still called but have nothing to do in this game.

export const LIBRARIES = {
  // Draws containers and single frames. No mouse, hit tests, bounds, caches, shadows or clones.
  // Whatever src/app/createjs.d.ts declares must be kept here.
  '@createjs/easeljs': {
    version: '2.0.0-beta.4',
    files: {
      DisplayObject: { keep: 'isVisible draw drawCache updateContext getMatrix' },
      Container: { keep: 'isVisible draw addChild' },
      Stage: { keep: 'update enableDOMEvents', empty: 'enableDOMEvents' },
      Sprite: { keep: 'isVisible draw gotoAndStop _goto _normalizeFrame _dispatchAnimationEnd' },
      SpriteSheet: { keep: 'getNumFrames getFrame _parseData' },
      DisplayProps: { keep: 'setValues' },
      Matrix2D: { keep: 'setValues identity append appendTransform' },
      Rectangle: { keep: 'setValues' },
    },
  },

  // EaselJS announces each frame and each new child, and nothing listens.
  '@createjs/core': {
    version: '2.0.0-beta.4',
    files: {
      EventDispatcher: { keep: 'dispatchEvent hasEventListener', empty: 'dispatchEvent' },
      Event: { keep: '' },
    },
  },

  // Loads a manifest of images by XHR, with progress and errors.
  '@createjs/preloadjs': {
    version: '1.0.1',
    // LoadQueue skips a loader that is not defined.
    cutFiles: `version deprecate indexOf json3 DataUtils AbstractMediaLoader TagRequest
      MediaTagRequest TextLoader BinaryLoader CSSLoader FontLoader JavaScriptLoader JSONLoader
      JSONPLoader ManifestLoader SoundLoader VideoLoader SpriteSheetLoader SVGLoader XMLLoader`,
    files: {
      Event: { cut: 'preventDefault stopPropagation stopImmediatePropagation set toString' },
      EventDispatcher: { cut: 'initialize willTrigger toString' },
      Elements: { cut: 'svg object image style link script audio video text' },
      URLUtils: { cut: 'formatQueryString isLocal' },
      DomUtils: {
        cut: 'appendToHead appendToBody getHead getBody removeChild isAudioTag isVideoTag',
      },
      Types: {
        cut: `BINARY CSS FONT FONTCSS JSON JSONP MANIFEST SOUND VIDEO SPRITESHEET SVG TEXT XML`,
      },
      RequestUtils: { cut: 'isBinary getTypeByExtension', empty: 'isText' },
      AbstractLoader: { cut: 'defineProperties getTag setTag getLoadedItems _createTag toString' },
      XHRRequest: { cut: 'ACTIVEX_VERSIONS getAllResponseHeaders getResponseHeader toString' },
      LoadQueue: {
        cut: `defineProperties registerLoader unregisterLoader removeAll remove reset installPlugin
          setMaxConnections loadFile getItems _checkScriptLoadOrder _disposeItem toString`,
        empty: `_saveLoadedItems _finishOrderedItem _sendFileStart _sendFileProgress
          _sendFileComplete`,
      },
    },
  },

  // Every browser that the game supports has pointer events. All the recognisers stay.
  hammerjs: {
    version: '2.0.8',
    files: {
      hammer: {
        cut: `MouseInput MOUSE_INPUT_MAP TouchInput TOUCH_INPUT_MAP getTouches SingleTouchInput
          SINGLE_TOUCH_INPUT_MAP normalizeSingleTouches TouchMouseInput recordTouches setLastTouch
          isSyntheticEvent deprecate extend merge`,
      },
    },
  },
};
