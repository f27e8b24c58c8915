"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_main = require("./index.js");
let node_path = require("node:path");
const require_manifest = require("./manifest.js");
let node_fs = require("node:fs");
const require_task = require("./task.js");
const require_accept = require("./accept.js");
node_path = require_main.__toESM(node_path, 1);
// node_modules/@secretlint/secretlint-rule-preset-recommend/module/index-Cq-34xZU.js
var commonjsGlobal = typeof globalThis !== "undefined" ? globalThis : typeof window !== "undefined" ? window : typeof global !== "undefined" ? global : typeof self !== "undefined" ? self : {};
var regexpStringMatcher = {};
var lodash_uniq;
var hasRequiredLodash_uniq;
function requireLodash_uniq() {
	if (hasRequiredLodash_uniq) return lodash_uniq;
	hasRequiredLodash_uniq = 1;
	var LARGE_ARRAY_SIZE = 200;
	var HASH_UNDEFINED = "__lodash_hash_undefined__";
	var INFINITY = 1 / 0;
	var funcTag = "[object Function]", genTag = "[object GeneratorFunction]";
	var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;
	var reIsHostCtor = /^\[object .+?Constructor\]$/;
	var freeGlobal = typeof commonjsGlobal == "object" && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;
	var freeSelf = typeof self == "object" && self && self.Object === Object && self;
	var root = freeGlobal || freeSelf || Function("return this")();
	function arrayIncludes(array, value) {
		return !!(array ? array.length : 0) && baseIndexOf(array, value, 0) > -1;
	}
	function baseFindIndex(array, predicate, fromIndex, fromRight) {
		var length = array.length, index = fromIndex + -1;
		while (++index < length) if (predicate(array[index], index, array)) return index;
		return -1;
	}
	function baseIndexOf(array, value, fromIndex) {
		if (value !== value) return baseFindIndex(array, baseIsNaN, fromIndex);
		var index = fromIndex - 1, length = array.length;
		while (++index < length) if (array[index] === value) return index;
		return -1;
	}
	function baseIsNaN(value) {
		return value !== value;
	}
	function cacheHas(cache, key) {
		return cache.has(key);
	}
	function getValue(object, key) {
		return object == null ? void 0 : object[key];
	}
	function isHostObject(value) {
		var result = false;
		if (value != null && typeof value.toString != "function") try {
			result = !!(value + "");
		} catch (e) {}
		return result;
	}
	function setToArray(set) {
		var index = -1, result = Array(set.size);
		set.forEach(function(value) {
			result[++index] = value;
		});
		return result;
	}
	var arrayProto = Array.prototype, funcProto = Function.prototype, objectProto = Object.prototype;
	var coreJsData = root["__core-js_shared__"];
	var maskSrcKey = function() {
		var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || "");
		return uid ? "Symbol(src)_1." + uid : "";
	}();
	var funcToString = funcProto.toString;
	var hasOwnProperty = objectProto.hasOwnProperty;
	var objectToString = objectProto.toString;
	var reIsNative = RegExp("^" + funcToString.call(hasOwnProperty).replace(reRegExpChar, "\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, "$1.*?") + "$");
	var splice = arrayProto.splice;
	var Map = getNative(root, "Map"), Set = getNative(root, "Set"), nativeCreate = getNative(Object, "create");
	function Hash(entries) {
		var index = -1, length = entries ? entries.length : 0;
		this.clear();
		while (++index < length) {
			var entry = entries[index];
			this.set(entry[0], entry[1]);
		}
	}
	function hashClear() {
		this.__data__ = nativeCreate ? nativeCreate(null) : {};
	}
	function hashDelete(key) {
		return this.has(key) && delete this.__data__[key];
	}
	function hashGet(key) {
		var data = this.__data__;
		if (nativeCreate) {
			var result = data[key];
			return result === HASH_UNDEFINED ? void 0 : result;
		}
		return hasOwnProperty.call(data, key) ? data[key] : void 0;
	}
	function hashHas(key) {
		var data = this.__data__;
		return nativeCreate ? data[key] !== void 0 : hasOwnProperty.call(data, key);
	}
	function hashSet(key, value) {
		var data = this.__data__;
		data[key] = nativeCreate && value === void 0 ? HASH_UNDEFINED : value;
		return this;
	}
	Hash.prototype.clear = hashClear;
	Hash.prototype["delete"] = hashDelete;
	Hash.prototype.get = hashGet;
	Hash.prototype.has = hashHas;
	Hash.prototype.set = hashSet;
	function ListCache(entries) {
		var index = -1, length = entries ? entries.length : 0;
		this.clear();
		while (++index < length) {
			var entry = entries[index];
			this.set(entry[0], entry[1]);
		}
	}
	function listCacheClear() {
		this.__data__ = [];
	}
	function listCacheDelete(key) {
		var data = this.__data__, index = assocIndexOf(data, key);
		if (index < 0) return false;
		if (index == data.length - 1) data.pop();
		else splice.call(data, index, 1);
		return true;
	}
	function listCacheGet(key) {
		var data = this.__data__, index = assocIndexOf(data, key);
		return index < 0 ? void 0 : data[index][1];
	}
	function listCacheHas(key) {
		return assocIndexOf(this.__data__, key) > -1;
	}
	function listCacheSet(key, value) {
		var data = this.__data__, index = assocIndexOf(data, key);
		if (index < 0) data.push([key, value]);
		else data[index][1] = value;
		return this;
	}
	ListCache.prototype.clear = listCacheClear;
	ListCache.prototype["delete"] = listCacheDelete;
	ListCache.prototype.get = listCacheGet;
	ListCache.prototype.has = listCacheHas;
	ListCache.prototype.set = listCacheSet;
	function MapCache(entries) {
		var index = -1, length = entries ? entries.length : 0;
		this.clear();
		while (++index < length) {
			var entry = entries[index];
			this.set(entry[0], entry[1]);
		}
	}
	function mapCacheClear() {
		this.__data__ = {
			"hash": new Hash(),
			"map": new (Map || ListCache)(),
			"string": new Hash()
		};
	}
	function mapCacheDelete(key) {
		return getMapData(this, key)["delete"](key);
	}
	function mapCacheGet(key) {
		return getMapData(this, key).get(key);
	}
	function mapCacheHas(key) {
		return getMapData(this, key).has(key);
	}
	function mapCacheSet(key, value) {
		getMapData(this, key).set(key, value);
		return this;
	}
	MapCache.prototype.clear = mapCacheClear;
	MapCache.prototype["delete"] = mapCacheDelete;
	MapCache.prototype.get = mapCacheGet;
	MapCache.prototype.has = mapCacheHas;
	MapCache.prototype.set = mapCacheSet;
	function SetCache(values) {
		var index = -1, length = values ? values.length : 0;
		this.__data__ = new MapCache();
		while (++index < length) this.add(values[index]);
	}
	function setCacheAdd(value) {
		this.__data__.set(value, HASH_UNDEFINED);
		return this;
	}
	function setCacheHas(value) {
		return this.__data__.has(value);
	}
	SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
	SetCache.prototype.has = setCacheHas;
	function assocIndexOf(array, key) {
		var length = array.length;
		while (length--) if (eq(array[length][0], key)) return length;
		return -1;
	}
	function baseIsNative(value) {
		if (!isObject(value) || isMasked(value)) return false;
		return (isFunction(value) || isHostObject(value) ? reIsNative : reIsHostCtor).test(toSource(value));
	}
	function baseUniq(array, iteratee, comparator) {
		var index = -1, includes = arrayIncludes, length = array.length, isCommon = true, result = [], seen = result;
		if (length >= LARGE_ARRAY_SIZE) {
			var set = createSet(array);
			if (set) return setToArray(set);
			isCommon = false;
			includes = cacheHas;
			seen = new SetCache();
		} else seen = result;
		outer: while (++index < length) {
			var value = array[index], computed = value;
			value = value !== 0 ? value : 0;
			if (isCommon && computed === computed) {
				var seenIndex = seen.length;
				while (seenIndex--) if (seen[seenIndex] === computed) continue outer;
				result.push(value);
			} else if (!includes(seen, computed, comparator)) {
				if (seen !== result) seen.push(computed);
				result.push(value);
			}
		}
		return result;
	}
	var createSet = !(Set && 1 / setToArray(new Set([, -0]))[1] == INFINITY) ? noop : function(values) {
		return new Set(values);
	};
	function getMapData(map, key) {
		var data = map.__data__;
		return isKeyable(key) ? data[typeof key == "string" ? "string" : "hash"] : data.map;
	}
	function getNative(object, key) {
		var value = getValue(object, key);
		return baseIsNative(value) ? value : void 0;
	}
	function isKeyable(value) {
		var type = typeof value;
		return type == "string" || type == "number" || type == "symbol" || type == "boolean" ? value !== "__proto__" : value === null;
	}
	function isMasked(func) {
		return !!maskSrcKey && maskSrcKey in func;
	}
	function toSource(func) {
		if (func != null) {
			try {
				return funcToString.call(func);
			} catch (e) {}
			try {
				return func + "";
			} catch (e) {}
		}
		return "";
	}
	function uniq(array) {
		return array && array.length ? baseUniq(array) : [];
	}
	function eq(value, other) {
		return value === other || value !== value && other !== other;
	}
	function isFunction(value) {
		var tag = isObject(value) ? objectToString.call(value) : "";
		return tag == funcTag || tag == genTag;
	}
	function isObject(value) {
		var type = typeof value;
		return !!value && (type == "object" || type == "function");
	}
	function noop() {}
	lodash_uniq = uniq;
	return lodash_uniq;
}
var lodash_uniqwith;
var hasRequiredLodash_uniqwith;
function requireLodash_uniqwith() {
	if (hasRequiredLodash_uniqwith) return lodash_uniqwith;
	hasRequiredLodash_uniqwith = 1;
	var LARGE_ARRAY_SIZE = 200;
	var HASH_UNDEFINED = "__lodash_hash_undefined__";
	var INFINITY = 1 / 0;
	var funcTag = "[object Function]", genTag = "[object GeneratorFunction]";
	var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;
	var reIsHostCtor = /^\[object .+?Constructor\]$/;
	var freeGlobal = typeof commonjsGlobal == "object" && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;
	var freeSelf = typeof self == "object" && self && self.Object === Object && self;
	var root = freeGlobal || freeSelf || Function("return this")();
	function arrayIncludes(array, value) {
		return !!(array ? array.length : 0) && baseIndexOf(array, value, 0) > -1;
	}
	function arrayIncludesWith(array, value, comparator) {
		var index = -1, length = array ? array.length : 0;
		while (++index < length) if (comparator(value, array[index])) return true;
		return false;
	}
	function baseFindIndex(array, predicate, fromIndex, fromRight) {
		var length = array.length, index = fromIndex + -1;
		while (++index < length) if (predicate(array[index], index, array)) return index;
		return -1;
	}
	function baseIndexOf(array, value, fromIndex) {
		if (value !== value) return baseFindIndex(array, baseIsNaN, fromIndex);
		var index = fromIndex - 1, length = array.length;
		while (++index < length) if (array[index] === value) return index;
		return -1;
	}
	function baseIsNaN(value) {
		return value !== value;
	}
	function cacheHas(cache, key) {
		return cache.has(key);
	}
	function getValue(object, key) {
		return object == null ? void 0 : object[key];
	}
	function isHostObject(value) {
		var result = false;
		if (value != null && typeof value.toString != "function") try {
			result = !!(value + "");
		} catch (e) {}
		return result;
	}
	function setToArray(set) {
		var index = -1, result = Array(set.size);
		set.forEach(function(value) {
			result[++index] = value;
		});
		return result;
	}
	var arrayProto = Array.prototype, funcProto = Function.prototype, objectProto = Object.prototype;
	var coreJsData = root["__core-js_shared__"];
	var maskSrcKey = function() {
		var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || "");
		return uid ? "Symbol(src)_1." + uid : "";
	}();
	var funcToString = funcProto.toString;
	var hasOwnProperty = objectProto.hasOwnProperty;
	var objectToString = objectProto.toString;
	var reIsNative = RegExp("^" + funcToString.call(hasOwnProperty).replace(reRegExpChar, "\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, "$1.*?") + "$");
	var splice = arrayProto.splice;
	var Map = getNative(root, "Map"), Set = getNative(root, "Set"), nativeCreate = getNative(Object, "create");
	function Hash(entries) {
		var index = -1, length = entries ? entries.length : 0;
		this.clear();
		while (++index < length) {
			var entry = entries[index];
			this.set(entry[0], entry[1]);
		}
	}
	function hashClear() {
		this.__data__ = nativeCreate ? nativeCreate(null) : {};
	}
	function hashDelete(key) {
		return this.has(key) && delete this.__data__[key];
	}
	function hashGet(key) {
		var data = this.__data__;
		if (nativeCreate) {
			var result = data[key];
			return result === HASH_UNDEFINED ? void 0 : result;
		}
		return hasOwnProperty.call(data, key) ? data[key] : void 0;
	}
	function hashHas(key) {
		var data = this.__data__;
		return nativeCreate ? data[key] !== void 0 : hasOwnProperty.call(data, key);
	}
	function hashSet(key, value) {
		var data = this.__data__;
		data[key] = nativeCreate && value === void 0 ? HASH_UNDEFINED : value;
		return this;
	}
	Hash.prototype.clear = hashClear;
	Hash.prototype["delete"] = hashDelete;
	Hash.prototype.get = hashGet;
	Hash.prototype.has = hashHas;
	Hash.prototype.set = hashSet;
	function ListCache(entries) {
		var index = -1, length = entries ? entries.length : 0;
		this.clear();
		while (++index < length) {
			var entry = entries[index];
			this.set(entry[0], entry[1]);
		}
	}
	function listCacheClear() {
		this.__data__ = [];
	}
	function listCacheDelete(key) {
		var data = this.__data__, index = assocIndexOf(data, key);
		if (index < 0) return false;
		if (index == data.length - 1) data.pop();
		else splice.call(data, index, 1);
		return true;
	}
	function listCacheGet(key) {
		var data = this.__data__, index = assocIndexOf(data, key);
		return index < 0 ? void 0 : data[index][1];
	}
	function listCacheHas(key) {
		return assocIndexOf(this.__data__, key) > -1;
	}
	function listCacheSet(key, value) {
		var data = this.__data__, index = assocIndexOf(data, key);
		if (index < 0) data.push([key, value]);
		else data[index][1] = value;
		return this;
	}
	ListCache.prototype.clear = listCacheClear;
	ListCache.prototype["delete"] = listCacheDelete;
	ListCache.prototype.get = listCacheGet;
	ListCache.prototype.has = listCacheHas;
	ListCache.prototype.set = listCacheSet;
	function MapCache(entries) {
		var index = -1, length = entries ? entries.length : 0;
		this.clear();
		while (++index < length) {
			var entry = entries[index];
			this.set(entry[0], entry[1]);
		}
	}
	function mapCacheClear() {
		this.__data__ = {
			"hash": new Hash(),
			"map": new (Map || ListCache)(),
			"string": new Hash()
		};
	}
	function mapCacheDelete(key) {
		return getMapData(this, key)["delete"](key);
	}
	function mapCacheGet(key) {
		return getMapData(this, key).get(key);
	}
	function mapCacheHas(key) {
		return getMapData(this, key).has(key);
	}
	function mapCacheSet(key, value) {
		getMapData(this, key).set(key, value);
		return this;
	}
	MapCache.prototype.clear = mapCacheClear;
	MapCache.prototype["delete"] = mapCacheDelete;
	MapCache.prototype.get = mapCacheGet;
	MapCache.prototype.has = mapCacheHas;
	MapCache.prototype.set = mapCacheSet;
	function SetCache(values) {
		var index = -1, length = values ? values.length : 0;
		this.__data__ = new MapCache();
		while (++index < length) this.add(values[index]);
	}
	function setCacheAdd(value) {
		this.__data__.set(value, HASH_UNDEFINED);
		return this;
	}
	function setCacheHas(value) {
		return this.__data__.has(value);
	}
	SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
	SetCache.prototype.has = setCacheHas;
	function assocIndexOf(array, key) {
		var length = array.length;
		while (length--) if (eq(array[length][0], key)) return length;
		return -1;
	}
	function baseIsNative(value) {
		if (!isObject(value) || isMasked(value)) return false;
		return (isFunction(value) || isHostObject(value) ? reIsNative : reIsHostCtor).test(toSource(value));
	}
	function baseUniq(array, iteratee, comparator) {
		var index = -1, includes = arrayIncludes, length = array.length, isCommon = true, result = [], seen = result;
		if (comparator) {
			isCommon = false;
			includes = arrayIncludesWith;
		} else if (length >= LARGE_ARRAY_SIZE) {
			var set = createSet(array);
			if (set) return setToArray(set);
			isCommon = false;
			includes = cacheHas;
			seen = new SetCache();
		} else seen = result;
		outer: while (++index < length) {
			var value = array[index], computed = value;
			value = comparator || value !== 0 ? value : 0;
			if (isCommon && computed === computed) {
				var seenIndex = seen.length;
				while (seenIndex--) if (seen[seenIndex] === computed) continue outer;
				result.push(value);
			} else if (!includes(seen, computed, comparator)) {
				if (seen !== result) seen.push(computed);
				result.push(value);
			}
		}
		return result;
	}
	var createSet = !(Set && 1 / setToArray(new Set([, -0]))[1] == INFINITY) ? noop : function(values) {
		return new Set(values);
	};
	function getMapData(map, key) {
		var data = map.__data__;
		return isKeyable(key) ? data[typeof key == "string" ? "string" : "hash"] : data.map;
	}
	function getNative(object, key) {
		var value = getValue(object, key);
		return baseIsNative(value) ? value : void 0;
	}
	function isKeyable(value) {
		var type = typeof value;
		return type == "string" || type == "number" || type == "symbol" || type == "boolean" ? value !== "__proto__" : value === null;
	}
	function isMasked(func) {
		return !!maskSrcKey && maskSrcKey in func;
	}
	function toSource(func) {
		if (func != null) {
			try {
				return funcToString.call(func);
			} catch (e) {}
			try {
				return func + "";
			} catch (e) {}
		}
		return "";
	}
	function uniqWith(array, comparator) {
		return array && array.length ? baseUniq(array, void 0, comparator) : [];
	}
	function eq(value, other) {
		return value === other || value !== value && other !== other;
	}
	function isFunction(value) {
		var tag = isObject(value) ? objectToString.call(value) : "";
		return tag == funcTag || tag == genTag;
	}
	function isObject(value) {
		var type = typeof value;
		return !!value && (type == "object" || type == "function");
	}
	function noop() {}
	lodash_uniqwith = uniqWith;
	return lodash_uniqwith;
}
var lodash_sortby = { exports: {} };
lodash_sortby.exports;
var hasRequiredLodash_sortby;
function requireLodash_sortby() {
	if (hasRequiredLodash_sortby) return lodash_sortby.exports;
	hasRequiredLodash_sortby = 1;
	(function(module, exports$1) {
		var FUNC_ERROR_TEXT = "Expected a function";
		var HASH_UNDEFINED = "__lodash_hash_undefined__";
		var UNORDERED_COMPARE_FLAG = 1, PARTIAL_COMPARE_FLAG = 2;
		var MAX_SAFE_INTEGER = 0x1fffffffffffff;
		var argsTag = "[object Arguments]", arrayTag = "[object Array]", boolTag = "[object Boolean]", dateTag = "[object Date]", errorTag = "[object Error]", funcTag = "[object Function]", genTag = "[object GeneratorFunction]", mapTag = "[object Map]", numberTag = "[object Number]", objectTag = "[object Object]", promiseTag = "[object Promise]", regexpTag = "[object RegExp]", setTag = "[object Set]", stringTag = "[object String]", symbolTag = "[object Symbol]", weakMapTag = "[object WeakMap]";
		var arrayBufferTag = "[object ArrayBuffer]", dataViewTag = "[object DataView]", float32Tag = "[object Float32Array]", float64Tag = "[object Float64Array]", int8Tag = "[object Int8Array]", int16Tag = "[object Int16Array]", int32Tag = "[object Int32Array]", uint8Tag = "[object Uint8Array]", uint8ClampedTag = "[object Uint8ClampedArray]", uint16Tag = "[object Uint16Array]", uint32Tag = "[object Uint32Array]";
		var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/, reIsPlainProp = /^\w*$/, reLeadingDot = /^\./, rePropName = /[^.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|$))/g;
		var reRegExpChar = /[\\^$.*+?()[\]{}|]/g;
		var reEscapeChar = /\\(\\)?/g;
		var reIsHostCtor = /^\[object .+?Constructor\]$/;
		var reIsUint = /^(?:0|[1-9]\d*)$/;
		var typedArrayTags = {};
		typedArrayTags[float32Tag] = typedArrayTags[float64Tag] = typedArrayTags[int8Tag] = typedArrayTags[int16Tag] = typedArrayTags[int32Tag] = typedArrayTags[uint8Tag] = typedArrayTags[uint8ClampedTag] = typedArrayTags[uint16Tag] = typedArrayTags[uint32Tag] = true;
		typedArrayTags[argsTag] = typedArrayTags[arrayTag] = typedArrayTags[arrayBufferTag] = typedArrayTags[boolTag] = typedArrayTags[dataViewTag] = typedArrayTags[dateTag] = typedArrayTags[errorTag] = typedArrayTags[funcTag] = typedArrayTags[mapTag] = typedArrayTags[numberTag] = typedArrayTags[objectTag] = typedArrayTags[regexpTag] = typedArrayTags[setTag] = typedArrayTags[stringTag] = typedArrayTags[weakMapTag] = false;
		var freeGlobal = typeof commonjsGlobal == "object" && commonjsGlobal && commonjsGlobal.Object === Object && commonjsGlobal;
		var freeSelf = typeof self == "object" && self && self.Object === Object && self;
		var root = freeGlobal || freeSelf || Function("return this")();
		var freeExports = exports$1 && !exports$1.nodeType && exports$1;
		var freeModule = freeExports && module && !module.nodeType && module;
		var freeProcess = freeModule && freeModule.exports === freeExports && freeGlobal.process;
		var nodeUtil = function() {
			try {
				return freeProcess && freeProcess.binding("util");
			} catch (e) {}
		}();
		var nodeIsTypedArray = nodeUtil && nodeUtil.isTypedArray;
		function apply(func, thisArg, args) {
			switch (args.length) {
				case 0: return func.call(thisArg);
				case 1: return func.call(thisArg, args[0]);
				case 2: return func.call(thisArg, args[0], args[1]);
				case 3: return func.call(thisArg, args[0], args[1], args[2]);
			}
			return func.apply(thisArg, args);
		}
		function arrayMap(array, iteratee) {
			var index = -1, length = array ? array.length : 0, result = Array(length);
			while (++index < length) result[index] = iteratee(array[index], index, array);
			return result;
		}
		function arrayPush(array, values) {
			var index = -1, length = values.length, offset = array.length;
			while (++index < length) array[offset + index] = values[index];
			return array;
		}
		function arraySome(array, predicate) {
			var index = -1, length = array ? array.length : 0;
			while (++index < length) if (predicate(array[index], index, array)) return true;
			return false;
		}
		function baseProperty(key) {
			return function(object) {
				return object == null ? void 0 : object[key];
			};
		}
		function baseSortBy(array, comparer) {
			var length = array.length;
			array.sort(comparer);
			while (length--) array[length] = array[length].value;
			return array;
		}
		function baseTimes(n, iteratee) {
			var index = -1, result = Array(n);
			while (++index < n) result[index] = iteratee(index);
			return result;
		}
		function baseUnary(func) {
			return function(value) {
				return func(value);
			};
		}
		function getValue(object, key) {
			return object == null ? void 0 : object[key];
		}
		function isHostObject(value) {
			var result = false;
			if (value != null && typeof value.toString != "function") try {
				result = !!(value + "");
			} catch (e) {}
			return result;
		}
		function mapToArray(map) {
			var index = -1, result = Array(map.size);
			map.forEach(function(value, key) {
				result[++index] = [key, value];
			});
			return result;
		}
		function overArg(func, transform) {
			return function(arg) {
				return func(transform(arg));
			};
		}
		function setToArray(set) {
			var index = -1, result = Array(set.size);
			set.forEach(function(value) {
				result[++index] = value;
			});
			return result;
		}
		var arrayProto = Array.prototype, funcProto = Function.prototype, objectProto = Object.prototype;
		var coreJsData = root["__core-js_shared__"];
		var maskSrcKey = function() {
			var uid = /[^.]+$/.exec(coreJsData && coreJsData.keys && coreJsData.keys.IE_PROTO || "");
			return uid ? "Symbol(src)_1." + uid : "";
		}();
		var funcToString = funcProto.toString;
		var hasOwnProperty = objectProto.hasOwnProperty;
		var objectToString = objectProto.toString;
		var reIsNative = RegExp("^" + funcToString.call(hasOwnProperty).replace(reRegExpChar, "\\$&").replace(/hasOwnProperty|(function).*?(?=\\\()| for .+?(?=\\\])/g, "$1.*?") + "$");
		var Symbol$1 = root.Symbol, Uint8Array = root.Uint8Array, propertyIsEnumerable = objectProto.propertyIsEnumerable, splice = arrayProto.splice, spreadableSymbol = Symbol$1 ? Symbol$1.isConcatSpreadable : void 0;
		var nativeKeys = overArg(Object.keys, Object), nativeMax = Math.max;
		var DataView = getNative(root, "DataView"), Map = getNative(root, "Map"), Promise$1 = getNative(root, "Promise"), Set = getNative(root, "Set"), WeakMap = getNative(root, "WeakMap"), nativeCreate = getNative(Object, "create");
		var dataViewCtorString = toSource(DataView), mapCtorString = toSource(Map), promiseCtorString = toSource(Promise$1), setCtorString = toSource(Set), weakMapCtorString = toSource(WeakMap);
		var symbolProto = Symbol$1 ? Symbol$1.prototype : void 0, symbolValueOf = symbolProto ? symbolProto.valueOf : void 0, symbolToString = symbolProto ? symbolProto.toString : void 0;
		function Hash(entries) {
			var index = -1, length = entries ? entries.length : 0;
			this.clear();
			while (++index < length) {
				var entry = entries[index];
				this.set(entry[0], entry[1]);
			}
		}
		function hashClear() {
			this.__data__ = nativeCreate ? nativeCreate(null) : {};
		}
		function hashDelete(key) {
			return this.has(key) && delete this.__data__[key];
		}
		function hashGet(key) {
			var data = this.__data__;
			if (nativeCreate) {
				var result = data[key];
				return result === HASH_UNDEFINED ? void 0 : result;
			}
			return hasOwnProperty.call(data, key) ? data[key] : void 0;
		}
		function hashHas(key) {
			var data = this.__data__;
			return nativeCreate ? data[key] !== void 0 : hasOwnProperty.call(data, key);
		}
		function hashSet(key, value) {
			var data = this.__data__;
			data[key] = nativeCreate && value === void 0 ? HASH_UNDEFINED : value;
			return this;
		}
		Hash.prototype.clear = hashClear;
		Hash.prototype["delete"] = hashDelete;
		Hash.prototype.get = hashGet;
		Hash.prototype.has = hashHas;
		Hash.prototype.set = hashSet;
		function ListCache(entries) {
			var index = -1, length = entries ? entries.length : 0;
			this.clear();
			while (++index < length) {
				var entry = entries[index];
				this.set(entry[0], entry[1]);
			}
		}
		function listCacheClear() {
			this.__data__ = [];
		}
		function listCacheDelete(key) {
			var data = this.__data__, index = assocIndexOf(data, key);
			if (index < 0) return false;
			if (index == data.length - 1) data.pop();
			else splice.call(data, index, 1);
			return true;
		}
		function listCacheGet(key) {
			var data = this.__data__, index = assocIndexOf(data, key);
			return index < 0 ? void 0 : data[index][1];
		}
		function listCacheHas(key) {
			return assocIndexOf(this.__data__, key) > -1;
		}
		function listCacheSet(key, value) {
			var data = this.__data__, index = assocIndexOf(data, key);
			if (index < 0) data.push([key, value]);
			else data[index][1] = value;
			return this;
		}
		ListCache.prototype.clear = listCacheClear;
		ListCache.prototype["delete"] = listCacheDelete;
		ListCache.prototype.get = listCacheGet;
		ListCache.prototype.has = listCacheHas;
		ListCache.prototype.set = listCacheSet;
		function MapCache(entries) {
			var index = -1, length = entries ? entries.length : 0;
			this.clear();
			while (++index < length) {
				var entry = entries[index];
				this.set(entry[0], entry[1]);
			}
		}
		function mapCacheClear() {
			this.__data__ = {
				"hash": new Hash(),
				"map": new (Map || ListCache)(),
				"string": new Hash()
			};
		}
		function mapCacheDelete(key) {
			return getMapData(this, key)["delete"](key);
		}
		function mapCacheGet(key) {
			return getMapData(this, key).get(key);
		}
		function mapCacheHas(key) {
			return getMapData(this, key).has(key);
		}
		function mapCacheSet(key, value) {
			getMapData(this, key).set(key, value);
			return this;
		}
		MapCache.prototype.clear = mapCacheClear;
		MapCache.prototype["delete"] = mapCacheDelete;
		MapCache.prototype.get = mapCacheGet;
		MapCache.prototype.has = mapCacheHas;
		MapCache.prototype.set = mapCacheSet;
		function SetCache(values) {
			var index = -1, length = values ? values.length : 0;
			this.__data__ = new MapCache();
			while (++index < length) this.add(values[index]);
		}
		function setCacheAdd(value) {
			this.__data__.set(value, HASH_UNDEFINED);
			return this;
		}
		function setCacheHas(value) {
			return this.__data__.has(value);
		}
		SetCache.prototype.add = SetCache.prototype.push = setCacheAdd;
		SetCache.prototype.has = setCacheHas;
		function Stack(entries) {
			this.__data__ = new ListCache(entries);
		}
		function stackClear() {
			this.__data__ = new ListCache();
		}
		function stackDelete(key) {
			return this.__data__["delete"](key);
		}
		function stackGet(key) {
			return this.__data__.get(key);
		}
		function stackHas(key) {
			return this.__data__.has(key);
		}
		function stackSet(key, value) {
			var cache = this.__data__;
			if (cache instanceof ListCache) {
				var pairs = cache.__data__;
				if (!Map || pairs.length < 199) {
					pairs.push([key, value]);
					return this;
				}
				cache = this.__data__ = new MapCache(pairs);
			}
			cache.set(key, value);
			return this;
		}
		Stack.prototype.clear = stackClear;
		Stack.prototype["delete"] = stackDelete;
		Stack.prototype.get = stackGet;
		Stack.prototype.has = stackHas;
		Stack.prototype.set = stackSet;
		function arrayLikeKeys(value, inherited) {
			var result = isArray(value) || isArguments(value) ? baseTimes(value.length, String) : [];
			var length = result.length, skipIndexes = !!length;
			for (var key in value) if (hasOwnProperty.call(value, key) && !(skipIndexes && (key == "length" || isIndex(key, length)))) result.push(key);
			return result;
		}
		function assocIndexOf(array, key) {
			var length = array.length;
			while (length--) if (eq(array[length][0], key)) return length;
			return -1;
		}
		var baseEach = createBaseEach(baseForOwn);
		function baseFlatten(array, depth, predicate, isStrict, result) {
			var index = -1, length = array.length;
			predicate || (predicate = isFlattenable);
			result || (result = []);
			while (++index < length) {
				var value = array[index];
				if (predicate(value)) arrayPush(result, value);
				else result[result.length] = value;
			}
			return result;
		}
		var baseFor = createBaseFor();
		function baseForOwn(object, iteratee) {
			return object && baseFor(object, iteratee, keys);
		}
		function baseGet(object, path) {
			path = isKey(path, object) ? [path] : castPath(path);
			var index = 0, length = path.length;
			while (object != null && index < length) object = object[toKey(path[index++])];
			return index && index == length ? object : void 0;
		}
		function baseGetTag(value) {
			return objectToString.call(value);
		}
		function baseHasIn(object, key) {
			return object != null && key in Object(object);
		}
		function baseIsEqual(value, other, customizer, bitmask, stack) {
			if (value === other) return true;
			if (value == null || other == null || !isObject(value) && !isObjectLike(other)) return value !== value && other !== other;
			return baseIsEqualDeep(value, other, baseIsEqual, customizer, bitmask, stack);
		}
		function baseIsEqualDeep(object, other, equalFunc, customizer, bitmask, stack) {
			var objIsArr = isArray(object), othIsArr = isArray(other), objTag = arrayTag, othTag = arrayTag;
			if (!objIsArr) {
				objTag = getTag(object);
				objTag = objTag == argsTag ? objectTag : objTag;
			}
			if (!othIsArr) {
				othTag = getTag(other);
				othTag = othTag == argsTag ? objectTag : othTag;
			}
			var objIsObj = objTag == objectTag && !isHostObject(object), othIsObj = othTag == objectTag && !isHostObject(other), isSameTag = objTag == othTag;
			if (isSameTag && !objIsObj) {
				stack || (stack = new Stack());
				return objIsArr || isTypedArray(object) ? equalArrays(object, other, equalFunc, customizer, bitmask, stack) : equalByTag(object, other, objTag, equalFunc, customizer, bitmask, stack);
			}
			if (!(bitmask & PARTIAL_COMPARE_FLAG)) {
				var objIsWrapped = objIsObj && hasOwnProperty.call(object, "__wrapped__"), othIsWrapped = othIsObj && hasOwnProperty.call(other, "__wrapped__");
				if (objIsWrapped || othIsWrapped) {
					var objUnwrapped = objIsWrapped ? object.value() : object, othUnwrapped = othIsWrapped ? other.value() : other;
					stack || (stack = new Stack());
					return equalFunc(objUnwrapped, othUnwrapped, customizer, bitmask, stack);
				}
			}
			if (!isSameTag) return false;
			stack || (stack = new Stack());
			return equalObjects(object, other, equalFunc, customizer, bitmask, stack);
		}
		function baseIsMatch(object, source, matchData, customizer) {
			var index = matchData.length, length = index;
			if (object == null) return !length;
			object = Object(object);
			while (index--) {
				var data = matchData[index];
				if (data[2] ? data[1] !== object[data[0]] : !(data[0] in object)) return false;
			}
			while (++index < length) {
				data = matchData[index];
				var key = data[0], objValue = object[key], srcValue = data[1];
				if (data[2]) {
					if (objValue === void 0 && !(key in object)) return false;
				} else {
					var stack = new Stack();
					var result;
					if (!(result === void 0 ? baseIsEqual(srcValue, objValue, customizer, 3, stack) : result)) return false;
				}
			}
			return true;
		}
		function baseIsNative(value) {
			if (!isObject(value) || isMasked(value)) return false;
			return (isFunction(value) || isHostObject(value) ? reIsNative : reIsHostCtor).test(toSource(value));
		}
		function baseIsTypedArray(value) {
			return isObjectLike(value) && isLength(value.length) && !!typedArrayTags[objectToString.call(value)];
		}
		function baseIteratee(value) {
			if (typeof value == "function") return value;
			if (value == null) return identity;
			if (typeof value == "object") return isArray(value) ? baseMatchesProperty(value[0], value[1]) : baseMatches(value);
			return property(value);
		}
		function baseKeys(object) {
			if (!isPrototype(object)) return nativeKeys(object);
			var result = [];
			for (var key in Object(object)) if (hasOwnProperty.call(object, key) && key != "constructor") result.push(key);
			return result;
		}
		function baseMap(collection, iteratee) {
			var index = -1, result = isArrayLike(collection) ? Array(collection.length) : [];
			baseEach(collection, function(value, key, collection) {
				result[++index] = iteratee(value, key, collection);
			});
			return result;
		}
		function baseMatches(source) {
			var matchData = getMatchData(source);
			if (matchData.length == 1 && matchData[0][2]) return matchesStrictComparable(matchData[0][0], matchData[0][1]);
			return function(object) {
				return object === source || baseIsMatch(object, source, matchData);
			};
		}
		function baseMatchesProperty(path, srcValue) {
			if (isKey(path) && isStrictComparable(srcValue)) return matchesStrictComparable(toKey(path), srcValue);
			return function(object) {
				var objValue = get(object, path);
				return objValue === void 0 && objValue === srcValue ? hasIn(object, path) : baseIsEqual(srcValue, objValue, void 0, 3);
			};
		}
		function baseOrderBy(collection, iteratees, orders) {
			var index = -1;
			iteratees = arrayMap(iteratees.length ? iteratees : [identity], baseUnary(baseIteratee));
			return baseSortBy(baseMap(collection, function(value, key, collection) {
				return {
					"criteria": arrayMap(iteratees, function(iteratee) {
						return iteratee(value);
					}),
					"index": ++index,
					"value": value
				};
			}), function(object, other) {
				return compareMultiple(object, other, orders);
			});
		}
		function basePropertyDeep(path) {
			return function(object) {
				return baseGet(object, path);
			};
		}
		function baseRest(func, start) {
			start = nativeMax(start === void 0 ? func.length - 1 : start, 0);
			return function() {
				var args = arguments, index = -1, length = nativeMax(args.length - start, 0), array = Array(length);
				while (++index < length) array[index] = args[start + index];
				index = -1;
				var otherArgs = Array(start + 1);
				while (++index < start) otherArgs[index] = args[index];
				otherArgs[start] = array;
				return apply(func, this, otherArgs);
			};
		}
		function baseToString(value) {
			if (typeof value == "string") return value;
			if (isSymbol(value)) return symbolToString ? symbolToString.call(value) : "";
			var result = value + "";
			return result == "0" && 1 / value == -1e400 ? "-0" : result;
		}
		function castPath(value) {
			return isArray(value) ? value : stringToPath(value);
		}
		function compareAscending(value, other) {
			if (value !== other) {
				var valIsDefined = value !== void 0, valIsNull = value === null, valIsReflexive = value === value, valIsSymbol = isSymbol(value);
				var othIsDefined = other !== void 0, othIsNull = other === null, othIsReflexive = other === other, othIsSymbol = isSymbol(other);
				if (!othIsNull && !othIsSymbol && !valIsSymbol && value > other || valIsSymbol && othIsDefined && othIsReflexive && !othIsNull && !othIsSymbol || valIsNull && othIsDefined && othIsReflexive || !valIsDefined && othIsReflexive || !valIsReflexive) return 1;
				if (!valIsNull && !valIsSymbol && !othIsSymbol && value < other || othIsSymbol && valIsDefined && valIsReflexive && !valIsNull && !valIsSymbol || othIsNull && valIsDefined && valIsReflexive || !othIsDefined && valIsReflexive || !othIsReflexive) return -1;
			}
			return 0;
		}
		function compareMultiple(object, other, orders) {
			var index = -1, objCriteria = object.criteria, othCriteria = other.criteria, length = objCriteria.length, ordersLength = orders.length;
			while (++index < length) {
				var result = compareAscending(objCriteria[index], othCriteria[index]);
				if (result) {
					if (index >= ordersLength) return result;
					return result * (orders[index] == "desc" ? -1 : 1);
				}
			}
			return object.index - other.index;
		}
		function createBaseEach(eachFunc, fromRight) {
			return function(collection, iteratee) {
				if (collection == null) return collection;
				if (!isArrayLike(collection)) return eachFunc(collection, iteratee);
				var length = collection.length, index = -1, iterable = Object(collection);
				while (++index < length) if (iteratee(iterable[index], index, iterable) === false) break;
				return collection;
			};
		}
		function createBaseFor(fromRight) {
			return function(object, iteratee, keysFunc) {
				var index = -1, iterable = Object(object), props = keysFunc(object), length = props.length;
				while (length--) {
					var key = props[++index];
					if (iteratee(iterable[key], key, iterable) === false) break;
				}
				return object;
			};
		}
		function equalArrays(array, other, equalFunc, customizer, bitmask, stack) {
			var isPartial = bitmask & PARTIAL_COMPARE_FLAG, arrLength = array.length, othLength = other.length;
			if (arrLength != othLength && !(isPartial && othLength > arrLength)) return false;
			var stacked = stack.get(array);
			if (stacked && stack.get(other)) return stacked == other;
			var index = -1, result = true, seen = bitmask & UNORDERED_COMPARE_FLAG ? new SetCache() : void 0;
			stack.set(array, other);
			stack.set(other, array);
			while (++index < arrLength) {
				var arrValue = array[index], othValue = other[index];
				if (customizer) var compared = isPartial ? customizer(othValue, arrValue, index, other, array, stack) : customizer(arrValue, othValue, index, array, other, stack);
				if (compared !== void 0) {
					if (compared) continue;
					result = false;
					break;
				}
				if (seen) {
					if (!arraySome(other, function(othValue, othIndex) {
						if (!seen.has(othIndex) && (arrValue === othValue || equalFunc(arrValue, othValue, customizer, bitmask, stack))) return seen.add(othIndex);
					})) {
						result = false;
						break;
					}
				} else if (!(arrValue === othValue || equalFunc(arrValue, othValue, customizer, bitmask, stack))) {
					result = false;
					break;
				}
			}
			stack["delete"](array);
			stack["delete"](other);
			return result;
		}
		function equalByTag(object, other, tag, equalFunc, customizer, bitmask, stack) {
			switch (tag) {
				case dataViewTag:
					if (object.byteLength != other.byteLength || object.byteOffset != other.byteOffset) return false;
					object = object.buffer;
					other = other.buffer;
				case arrayBufferTag:
					if (object.byteLength != other.byteLength || !equalFunc(new Uint8Array(object), new Uint8Array(other))) return false;
					return true;
				case boolTag:
				case dateTag:
				case numberTag: return eq(+object, +other);
				case errorTag: return object.name == other.name && object.message == other.message;
				case regexpTag:
				case stringTag: return object == other + "";
				case mapTag: var convert = mapToArray;
				case setTag:
					var isPartial = bitmask & PARTIAL_COMPARE_FLAG;
					convert || (convert = setToArray);
					if (object.size != other.size && !isPartial) return false;
					var stacked = stack.get(object);
					if (stacked) return stacked == other;
					bitmask |= UNORDERED_COMPARE_FLAG;
					stack.set(object, other);
					var result = equalArrays(convert(object), convert(other), equalFunc, customizer, bitmask, stack);
					stack["delete"](object);
					return result;
				case symbolTag: if (symbolValueOf) return symbolValueOf.call(object) == symbolValueOf.call(other);
			}
			return false;
		}
		function equalObjects(object, other, equalFunc, customizer, bitmask, stack) {
			var isPartial = bitmask & PARTIAL_COMPARE_FLAG, objProps = keys(object), objLength = objProps.length;
			if (objLength != keys(other).length && !isPartial) return false;
			var index = objLength;
			while (index--) {
				var key = objProps[index];
				if (!(isPartial ? key in other : hasOwnProperty.call(other, key))) return false;
			}
			var stacked = stack.get(object);
			if (stacked && stack.get(other)) return stacked == other;
			var result = true;
			stack.set(object, other);
			stack.set(other, object);
			var skipCtor = isPartial;
			while (++index < objLength) {
				key = objProps[index];
				var objValue = object[key], othValue = other[key];
				if (customizer) var compared = isPartial ? customizer(othValue, objValue, key, other, object, stack) : customizer(objValue, othValue, key, object, other, stack);
				if (!(compared === void 0 ? objValue === othValue || equalFunc(objValue, othValue, customizer, bitmask, stack) : compared)) {
					result = false;
					break;
				}
				skipCtor || (skipCtor = key == "constructor");
			}
			if (result && !skipCtor) {
				var objCtor = object.constructor, othCtor = other.constructor;
				if (objCtor != othCtor && "constructor" in object && "constructor" in other && !(typeof objCtor == "function" && objCtor instanceof objCtor && typeof othCtor == "function" && othCtor instanceof othCtor)) result = false;
			}
			stack["delete"](object);
			stack["delete"](other);
			return result;
		}
		function getMapData(map, key) {
			var data = map.__data__;
			return isKeyable(key) ? data[typeof key == "string" ? "string" : "hash"] : data.map;
		}
		function getMatchData(object) {
			var result = keys(object), length = result.length;
			while (length--) {
				var key = result[length], value = object[key];
				result[length] = [
					key,
					value,
					isStrictComparable(value)
				];
			}
			return result;
		}
		function getNative(object, key) {
			var value = getValue(object, key);
			return baseIsNative(value) ? value : void 0;
		}
		var getTag = baseGetTag;
		if (DataView && getTag(new DataView(new ArrayBuffer(1))) != dataViewTag || Map && getTag(new Map()) != mapTag || Promise$1 && getTag(Promise$1.resolve()) != promiseTag || Set && getTag(new Set()) != setTag || WeakMap && getTag(new WeakMap()) != weakMapTag) getTag = function(value) {
			var result = objectToString.call(value), Ctor = result == objectTag ? value.constructor : void 0, ctorString = Ctor ? toSource(Ctor) : void 0;
			if (ctorString) switch (ctorString) {
				case dataViewCtorString: return dataViewTag;
				case mapCtorString: return mapTag;
				case promiseCtorString: return promiseTag;
				case setCtorString: return setTag;
				case weakMapCtorString: return weakMapTag;
			}
			return result;
		};
		function hasPath(object, path, hasFunc) {
			path = isKey(path, object) ? [path] : castPath(path);
			var result, index = -1, length = path.length;
			while (++index < length) {
				var key = toKey(path[index]);
				if (!(result = object != null && hasFunc(object, key))) break;
				object = object[key];
			}
			if (result) return result;
			var length = object ? object.length : 0;
			return !!length && isLength(length) && isIndex(key, length) && (isArray(object) || isArguments(object));
		}
		function isFlattenable(value) {
			return isArray(value) || isArguments(value) || !!(spreadableSymbol && value && value[spreadableSymbol]);
		}
		function isIndex(value, length) {
			length = length == null ? MAX_SAFE_INTEGER : length;
			return !!length && (typeof value == "number" || reIsUint.test(value)) && value > -1 && value % 1 == 0 && value < length;
		}
		function isIterateeCall(value, index, object) {
			if (!isObject(object)) return false;
			var type = typeof index;
			if (type == "number" ? isArrayLike(object) && isIndex(index, object.length) : type == "string" && index in object) return eq(object[index], value);
			return false;
		}
		function isKey(value, object) {
			if (isArray(value)) return false;
			var type = typeof value;
			if (type == "number" || type == "symbol" || type == "boolean" || value == null || isSymbol(value)) return true;
			return reIsPlainProp.test(value) || !reIsDeepProp.test(value) || object != null && value in Object(object);
		}
		function isKeyable(value) {
			var type = typeof value;
			return type == "string" || type == "number" || type == "symbol" || type == "boolean" ? value !== "__proto__" : value === null;
		}
		function isMasked(func) {
			return !!maskSrcKey && maskSrcKey in func;
		}
		function isPrototype(value) {
			var Ctor = value && value.constructor;
			return value === (typeof Ctor == "function" && Ctor.prototype || objectProto);
		}
		function isStrictComparable(value) {
			return value === value && !isObject(value);
		}
		function matchesStrictComparable(key, srcValue) {
			return function(object) {
				if (object == null) return false;
				return object[key] === srcValue && (srcValue !== void 0 || key in Object(object));
			};
		}
		var stringToPath = memoize(function(string) {
			string = toString(string);
			var result = [];
			if (reLeadingDot.test(string)) result.push("");
			string.replace(rePropName, function(match, number, quote, string) {
				result.push(quote ? string.replace(reEscapeChar, "$1") : number || match);
			});
			return result;
		});
		function toKey(value) {
			if (typeof value == "string" || isSymbol(value)) return value;
			var result = value + "";
			return result == "0" && 1 / value == -1e400 ? "-0" : result;
		}
		function toSource(func) {
			if (func != null) {
				try {
					return funcToString.call(func);
				} catch (e) {}
				try {
					return func + "";
				} catch (e) {}
			}
			return "";
		}
		var sortBy = baseRest(function(collection, iteratees) {
			if (collection == null) return [];
			var length = iteratees.length;
			if (length > 1 && isIterateeCall(collection, iteratees[0], iteratees[1])) iteratees = [];
			else if (length > 2 && isIterateeCall(iteratees[0], iteratees[1], iteratees[2])) iteratees = [iteratees[0]];
			return baseOrderBy(collection, baseFlatten(iteratees), []);
		});
		function memoize(func, resolver) {
			if (typeof func != "function" || resolver && typeof resolver != "function") throw new TypeError(FUNC_ERROR_TEXT);
			var memoized = function() {
				var args = arguments, key = resolver ? resolver.apply(this, args) : args[0], cache = memoized.cache;
				if (cache.has(key)) return cache.get(key);
				var result = func.apply(this, args);
				memoized.cache = cache.set(key, result);
				return result;
			};
			memoized.cache = new (memoize.Cache || MapCache)();
			return memoized;
		}
		memoize.Cache = MapCache;
		function eq(value, other) {
			return value === other || value !== value && other !== other;
		}
		function isArguments(value) {
			return isArrayLikeObject(value) && hasOwnProperty.call(value, "callee") && (!propertyIsEnumerable.call(value, "callee") || objectToString.call(value) == argsTag);
		}
		var isArray = Array.isArray;
		function isArrayLike(value) {
			return value != null && isLength(value.length) && !isFunction(value);
		}
		function isArrayLikeObject(value) {
			return isObjectLike(value) && isArrayLike(value);
		}
		function isFunction(value) {
			var tag = isObject(value) ? objectToString.call(value) : "";
			return tag == funcTag || tag == genTag;
		}
		function isLength(value) {
			return typeof value == "number" && value > -1 && value % 1 == 0 && value <= MAX_SAFE_INTEGER;
		}
		function isObject(value) {
			var type = typeof value;
			return !!value && (type == "object" || type == "function");
		}
		function isObjectLike(value) {
			return !!value && typeof value == "object";
		}
		function isSymbol(value) {
			return typeof value == "symbol" || isObjectLike(value) && objectToString.call(value) == symbolTag;
		}
		var isTypedArray = nodeIsTypedArray ? baseUnary(nodeIsTypedArray) : baseIsTypedArray;
		function toString(value) {
			return value == null ? "" : baseToString(value);
		}
		function get(object, path, defaultValue) {
			var result = object == null ? void 0 : baseGet(object, path);
			return result === void 0 ? defaultValue : result;
		}
		function hasIn(object, path) {
			return object != null && hasPath(object, path, baseHasIn);
		}
		function keys(object) {
			return isArrayLike(object) ? arrayLikeKeys(object) : baseKeys(object);
		}
		function identity(value) {
			return value;
		}
		function property(path) {
			return isKey(path) ? baseProperty(toKey(path)) : basePropertyDeep(path);
		}
		module.exports = sortBy;
	})(lodash_sortby, lodash_sortby.exports);
	return lodash_sortby.exports;
}
var escapeStringRegexp;
var hasRequiredEscapeStringRegexp;
function requireEscapeStringRegexp() {
	if (hasRequiredEscapeStringRegexp) return escapeStringRegexp;
	hasRequiredEscapeStringRegexp = 1;
	escapeStringRegexp = (string) => {
		if (typeof string !== "string") throw new TypeError("Expected a string");
		return string.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
	};
	return escapeStringRegexp;
}
var regexpParse = {};
var hasRequiredRegexpParse;
function requireRegexpParse() {
	if (hasRequiredRegexpParse) return regexpParse;
	hasRequiredRegexpParse = 1;
	Object.defineProperty(regexpParse, "__esModule", { value: true });
	regexpParse.isRegExpString = regexpParse.parseRegExpString = void 0;
	var REGEXP_LITERAL_PATTERN = /^\/(.+)\/([guimysd]*)$/;
	var parseRegExpString = function(str) {
		var result = str.match(REGEXP_LITERAL_PATTERN);
		if (!result) return null;
		return {
			source: result[1],
			flagString: result[2]
		};
	};
	regexpParse.parseRegExpString = parseRegExpString;
	var isRegExpString = function(str) {
		return REGEXP_LITERAL_PATTERN.test(str);
	};
	regexpParse.isRegExpString = isRegExpString;
	return regexpParse;
}
var hasRequiredRegexpStringMatcher;
function requireRegexpStringMatcher() {
	if (hasRequiredRegexpStringMatcher) return regexpStringMatcher;
	hasRequiredRegexpStringMatcher = 1;
	(function(exports$1) {
		var __importDefault = regexpStringMatcher && regexpStringMatcher.__importDefault || function(mod) {
			return mod && mod.__esModule ? mod : { "default": mod };
		};
		Object.defineProperty(exports$1, "__esModule", { value: true });
		exports$1.matchPatterns = exports$1.createRegExp = void 0;
		var lodash_uniq_1 = __importDefault(requireLodash_uniq());
		var lodash_uniqwith_1 = __importDefault(requireLodash_uniqwith());
		var lodash_sortby_1 = __importDefault(requireLodash_sortby());
		var escape_string_regexp_1 = __importDefault(requireEscapeStringRegexp());
		var regexp_parse_1 = requireRegexpParse();
		var DEFAULT_FLAGS = "ug";
		var defaultFlags = function(flagsString) {
			if (flagsString.length === 0) return DEFAULT_FLAGS;
			return (0, lodash_uniq_1.default)((flagsString + DEFAULT_FLAGS).split("")).join("");
		};
		var createRegExp = function(patternString, defaultFlag) {
			if (defaultFlag === void 0) defaultFlag = DEFAULT_FLAGS;
			if (patternString.length === 0) throw new Error("Empty string can not handled");
			if ((0, regexp_parse_1.isRegExpString)(patternString)) {
				var regExpStructure = (0, regexp_parse_1.parseRegExpString)(patternString);
				if (regExpStructure) return new RegExp(regExpStructure.source, defaultFlags(regExpStructure.flagString));
				throw new Error("\"".concat(patternString, "\" can not parse as RegExp."));
			} else return new RegExp((0, escape_string_regexp_1.default)(patternString), defaultFlag);
		};
		exports$1.createRegExp = createRegExp;
		var isEqualMatchPatternResult = function(a, b) {
			return a.startIndex === b.startIndex && a.endIndex === b.endIndex && a.match === b.match;
		};
		var matchPatterns = function(text, regExpLikeStrings) {
			var matchPatternResults = [];
			regExpLikeStrings.map(function(patternString) {
				return (0, exports$1.createRegExp)(patternString);
			}).forEach(function(regExp) {
				var results = text.matchAll(regExp);
				Array.from(results).forEach(function(result) {
					if (result.index === void 0) return;
					var match = result[0];
					var index = result.index;
					matchPatternResults.push({
						match,
						captures: result.slice(1),
						startIndex: index,
						endIndex: index + match.length
					});
				});
			});
			var uniqResults = (0, lodash_uniqwith_1.default)(matchPatternResults, isEqualMatchPatternResult);
			return (0, lodash_sortby_1.default)(uniqResults, ["startIndex", "endIndex"]);
		};
		exports$1.matchPatterns = matchPatterns;
	})(regexpStringMatcher);
	return regexpStringMatcher;
}
var regexpStringMatcherExports = requireRegexpStringMatcher();
const BUILTIN_IGNORED = {
	AWSAccountID: ["AKIAIOSFODNN7EXAMPLE"],
	AWSSecretAccessKey: ["wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"]
};
const messages$e = {
	AWSAccountID: {
		en: (props) => `found AWS Account ID: ${props.ID}`,
		ja: (props) => `AWS Account ID: ${props.ID} がみつかりました`
	},
	AWSSecretAccessKey: {
		en: (props) => `found AWS Secret Access Key: ${props.KEY}`,
		ja: (props) => `AWS Secret Access Key: ${props.KEY} がみつかりました`
	},
	AWSAccessKeyID: {
		en: (props) => `found AWS Access Key ID: ${props.ID}`,
		ja: (props) => `AWS Access Key Id: ${props.ID} がみつかりました`
	}
};
const reportAWSAccessKey = ({ t, source, context, options }) => {
	const results = source.content.matchAll(/\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (BUILTIN_IGNORED.AWSAccountID.includes(match)) continue;
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("AWSAccessKeyID", { ID: match }),
			range
		});
	}
};
const reportAWSSecretAccessKey = ({ t, source, context, options }) => {
	const AWS = "(?:AWS|aws|Aws)?_?";
	const QUOTE = `["']?`;
	const AWSSecretPatten = new RegExp(String.raw`${QUOTE}${AWS}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${QUOTE}${"\\s*(?::|=>|=)\\s*"}${QUOTE}([A-Za-z0-9/\+=]{40})${QUOTE}\b`, "g");
	const results = source.content.matchAll(AWSSecretPatten);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[1] || "";
		const range = [index, index + match.length];
		if (BUILTIN_IGNORED.AWSSecretAccessKey.includes(match)) continue;
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("AWSSecretAccessKey", { KEY: match }),
			range
		});
	}
};
const reportAWSAccountID = ({ t, source, context, options }) => {
	const AWS = "(AWS|aws|Aws)?_?";
	const QUOTE = `("|')?`;
	const AWSSecretPatten = new RegExp(String.raw`${QUOTE}${AWS}(ACCOUNT|account|Account)_?(ID|id|Id)?${QUOTE}${"\\s*(:|=>|=)\\s*"}${QUOTE}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${QUOTE}\b`, "g");
	const results = source.content.matchAll(AWSSecretPatten);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("AWSAccountID", { ID: match }),
			range
		});
	}
};
const creator$f = {
	messages: messages$e,
	meta: {
		id: "@secretlint/secretlint-rule-aws",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-aws/README.md" }
	},
	create(context, options) {
		const normalizedOptions = {
			allows: options.allows || [],
			enableIDScanRule: options.enableIDScanRule ?? false
		};
		const t = context.createTranslator(messages$e);
		return { file(source) {
			if (normalizedOptions.enableIDScanRule) {
				reportAWSAccessKey({
					t,
					source,
					context,
					options: normalizedOptions
				});
				reportAWSAccountID({
					t,
					source,
					context,
					options: normalizedOptions
				});
			}
			reportAWSSecretAccessKey({
				t,
				source,
				context,
				options: normalizedOptions
			});
		} };
	}
};
async function reportIfFoundPrivateKeyP12Format({ source, context, t }) {
	if (!source.filePath) return;
	try {
		const fs = await import("node:fs");
		const path = await import("node:path");
		const p12String = fs.readFileSync(source.filePath).toString("base64");
		const forge = (await Promise.resolve().then(() => require("./index-BDnqZat0.js")).then(function(n) {
			return n.i;
		})).default;
		const p12Der = forge.util.decode64(p12String);
		const p12Asn1 = forge.asn1.fromDer(p12Der);
		forge.pkcs12.pkcs12FromAsn1(p12Asn1, "notasecret");
		context.report({
			message: t("PrivateKeyP12", { FILE_NAME: source.filePath ? path.basename(source.filePath) : "" }),
			range: [0, source.content.length]
		});
	} catch {}
}
const messages$d = {
	PrivateKeyP12: {
		en: (props) => `found GCP Service Account's private key(p12): ${props.FILE_NAME}`,
		ja: (props) => `GCPサービスアカウントの秘密鍵(p12) ${props.FILE_NAME} がみつかりました`
	},
	PrivateKeyJSON: {
		en: (props) => `found GCP Service Account's private key(json): ${props.FILE_NAME}`,
		ja: (props) => `GCPサービスアカウントの秘密鍵(json): ${props.FILE_NAME} がみつかりました`
	}
};
function reportIfFoundPrivateKeyJSONFormat({ source, context, t }) {
	try {
		const credentialObject = JSON.parse(source.content);
		if (!("private_key_id" in credentialObject && "private_key" in credentialObject && /-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm.test(credentialObject["private_key"]))) return;
		context.report({
			message: t("PrivateKeyJSON", { FILE_NAME: source.filePath ? node_path.default.basename(source.filePath) : "" }),
			range: [0, source.content.length]
		});
	} catch {}
}
const creator$e = {
	messages: messages$d,
	meta: {
		id: "@secretlint/secretlint-rule-gcp",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["all"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$d);
		options.allows;
		return { file(source) {
			if (source.ext === ".p12") return reportIfFoundPrivateKeyP12Format({
				source,
				context,
				t
			});
			else if (source.ext === ".json") return reportIfFoundPrivateKeyJSONFormat({
				source,
				context,
				t
			});
		} };
	}
};
const messages$c = {
	PackageJSON_xOauthToken: {
		en: (props) => `found GitHub Token: ${props.TOKEN}`,
		ja: (props) => `GitHub Token: ${props.TOKEN} がみつかりました`
	},
	Npmrc_authToken: {
		en: (props) => `found npmrc authToken: ${props.TOKEN}`,
		ja: (props) => `npmrc authToken: ${props.TOKEN} がみつかりました`
	},
	NPM_ACCESS_TOKEN: {
		en: (props) => `found npm access token: ${props.TOKEN}`,
		ja: (props) => `npm access token: ${props.TOKEN} がみつかりました`
	}
};
function reportIfFoundXOauthGitHubToken({ source, options, context, t }) {
	const results = source.content.matchAll(/https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[1] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("PackageJSON_xOauthToken", { TOKEN: match }),
			range
		});
	}
}
function reportIfFound_AuthTokenInNpmrc({ source, options, context, t }) {
	const results = source.content.matchAll(/_authToken=([^$].*)/g);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[1] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("Npmrc_authToken", { TOKEN: match }),
			range
		});
	}
}
function reportIfFound_NPM_ACCESS_TOKEN({ source, options, context, t }) {
	const results = source.content.matchAll(/(?<!\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])/gu);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("NPM_ACCESS_TOKEN", { TOKEN: match }),
			range
		});
	}
}
const isPackageFile = (filePath) => {
	if (!filePath) return true;
	return filePath.endsWith("package.json") || filePath.endsWith("package-lock.json");
};
const isNpmrc = (filePath) => {
	if (!filePath) return true;
	return filePath.endsWith(".npmrc");
};
const creator$d = {
	messages: messages$c,
	meta: {
		id: "@secretlint/secretlint-rule-npm",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-npm/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$c);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			if (isPackageFile(source.filePath)) reportIfFoundXOauthGitHubToken({
				source,
				options: normalizedOptions,
				context,
				t
			});
			else if (isNpmrc(source.filePath)) reportIfFound_AuthTokenInNpmrc({
				source,
				options: normalizedOptions,
				context,
				t
			});
			reportIfFound_NPM_ACCESS_TOKEN({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$b = {
	SLACK_TOKEN: {
		en: (props) => `found slack token: ${props.TOKEN}`,
		ja: (props) => `Slackトークン: ${props.TOKEN} がみつかりました`
	},
	IncomingWebhook: {
		en: (props) => `found Slack Incoming Webhook: ${props.URL}`,
		ja: (props) => `SlackのIncoming Webhooks: ${props.TOKEN} がみつかりました`
	}
};
function reportIfFoundRawPrivateKey$1({ source, options, context, t }) {
	const results = source.content.matchAll(/\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("SLACK_TOKEN", { TOKEN: match }),
			range
		});
	}
}
function reportIfFoundIncomingWebhook({ source, options, context, t }) {
	const results = source.content.matchAll(/https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("IncomingWebhook", { URL: match }),
			range
		});
	}
}
const creator$c = {
	messages: messages$b,
	meta: {
		id: "@secretlint/secretlint-rule-slack",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$b);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			reportIfFoundRawPrivateKey$1({
				source,
				options: normalizedOptions,
				context,
				t
			});
			reportIfFoundIncomingWebhook({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$a = { BasicAuth: {
	en: (props) => `found basic auth credential: ${props.CREDENTIAL}`,
	ja: (props) => `ベーシック認証情報: ${props.CREDENTIAL} がみつかりました`
} };
const BUILTIN_IGNORED_PATTERNS$1 = [
	"localhost",
	"127.0.0.1",
	"password",
	"mypassword",
	"myusername",
	"{password}",
	"${password}",
	"{{password}}",
	"{username}",
	"${username}",
	"{{username}}",
	"YOUR_PASSWORD",
	"YOUR_USERNAME",
	"REPLACE_WITH_PASSWORD",
	"REPLACE_WITH_USERNAME"
];
function isVariableLikeString$1(str) {
	return [
		/\$\{[^}]{1,50}\}/,
		/\{\{[^}]{1,50}\}\}/,
		/\{[^}]{1,50}\}/,
		/%[A-Z_]{1,30}%/,
		/\$[A-Z_]{1,30}/
	].some((pattern) => pattern.test(str));
}
function isLikelyRealUsername(username) {
	if (username.length < 2) return false;
	if (isVariableLikeString$1(username)) return false;
	if (BUILTIN_IGNORED_PATTERNS$1.some((pattern) => username.toLowerCase().includes(pattern.toLowerCase()))) return false;
	return true;
}
function isLikelyRealPassword$1(password) {
	if (password.length < 4) return false;
	if (isVariableLikeString$1(password)) return false;
	if (BUILTIN_IGNORED_PATTERNS$1.some((pattern) => password.toLowerCase().includes(pattern.toLowerCase()))) return false;
	if (/^(.)\1{3,}$/.test(password)) return false;
	return true;
}
function reportIfFoundBasicAuth({ source, options, context, t }) {
	const results = source.content.matchAll(/(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const username = result.groups?.user;
		const password = result.groups?.password;
		if (!username || !password) continue;
		if (!isLikelyRealUsername(username)) continue;
		if (!isLikelyRealPassword$1(password)) continue;
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("BasicAuth", { CREDENTIAL: match }),
			range
		});
	}
}
const creator$b = {
	messages: messages$a,
	meta: {
		id: "@secretlint/secretlint-rule-basicauth",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-basicauth/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$a);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			reportIfFoundBasicAuth({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$9 = { OPENAI_TOKEN: {
	en: (props) => `found OpenAI API token: ${props.TOKEN}`,
	ja: (props) => `OpenAI API トークン: ${props.TOKEN} がみつかりました`
} };
const creator$a = {
	messages: messages$9,
	meta: {
		id: "@secretlint/secretlint-rule-openai",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md" }
	},
	create(context) {
		const t = context.createTranslator(messages$9);
		return { file(source) {
			const matches = source.content.matchAll(/sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g);
			for (const match of matches) {
				const index = match.index ?? 0;
				const matchString = match[0] ?? "";
				const range = [index, index + matchString.length];
				context.report({
					message: t("OPENAI_TOKEN", { TOKEN: matchString }),
					range
				});
			}
		} };
	}
};
const messages$8 = { ANTHROPIC_API_KEY: {
	en: (props) => `found Anthropic Claude API key: ${props.KEY}`,
	ja: (props) => `Anthropic Claude API キー: ${props.KEY} がみつかりました`
} };
const creator$9 = {
	messages: messages$8,
	meta: {
		id: "@secretlint/secretlint-rule-anthropic",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md" }
	},
	create(context) {
		const t = context.createTranslator(messages$8);
		return { file(source) {
			const matches = source.content.matchAll(/(?<!\p{L})sk-ant-api0\d-[A-Za-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])/gu);
			for (const match of matches) {
				const index = match.index ?? 0;
				const matchString = match[0] ?? "";
				const range = [index, index + matchString.length];
				context.report({
					message: t("ANTHROPIC_API_KEY", { KEY: matchString }),
					range
				});
			}
		} };
	}
};
const messages$7 = { LINEAR_API_TOKEN: {
	en: (props) => `found linear api token: ${props.ID}`,
	ja: (props) => `linear api token: ${props.ID} がみつかりました`
} };
const creator$8 = {
	messages: messages$7,
	meta: {
		id: "@secretlint/secretlint-rule-linear",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-linear/README.md" }
	},
	create(context) {
		const t = context.createTranslator(messages$7);
		return { file(source) {
			const matches = source.content.matchAll(/(?<!\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])/gu);
			for (const match of matches) {
				const index = match.index ?? 0;
				const matchString = match[0] ?? "";
				const range = [index, index + matchString.length];
				context.report({
					message: t("LINEAR_API_TOKEN", { ID: matchString }),
					range
				});
			}
		} };
	}
};
const messages$6 = { PrivateKey: {
	en: (props) => `found private key: ${props.KEY}`,
	ja: (props) => `秘密鍵: ${props.KEY} がみつかりました`
} };
const PEM_CONTENT_PATTERN = /-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
function validateBase64KeyContent(base64Content) {
	if (!/^[A-Za-z0-9+/]+=*$/.test(base64Content)) return false;
	if (base64Content.length < 100) return false;
	if (!/^(MI|b3BlbnNzaC1rZXktdjE)/.test(base64Content)) return false;
	return true;
}
function reportIfFoundRawPrivateKey({ source, options, context, t }) {
	const results = source.content.matchAll(PEM_CONTENT_PATTERN);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const base64Raw = result[1] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		if (!validateBase64KeyContent(base64Raw.replace(/\s|\\n/g, ""))) continue;
		context.report({
			message: t("PrivateKey", { KEY: match }),
			range
		});
	}
}
const creator$7 = {
	messages: messages$6,
	meta: {
		id: "@secretlint/secretlint-rule-privatekey",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-privatekey/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$6);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			reportIfFoundRawPrivateKey({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$5 = { SENDGRID_KEY: {
	en: (props) => `found Sendgrid api key: ${props.KEY}`,
	ja: (props) => `Sendgrid APIキーが見つかりました： ${props.KEY}`
} };
function reportIfFoundKey$2({ source, options, context, t }) {
	const results = source.content.matchAll(/(?<!\p{L})SG\.\w{1,128}\.\w{1,128}([-_]?)\w{1,128}(?!\w)/gu);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		if (match.length !== 69) continue;
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("SENDGRID_KEY", { KEY: match }),
			range
		});
	}
}
const creator$6 = {
	messages: messages$5,
	meta: {
		id: "@secretlint/secretlint-rule-sendgrid",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$5);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			reportIfFoundKey$2({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$4 = { SHOPIFY_KEY: {
	en: (props) => `found Shopify api key: ${props.KEY}`,
	ja: (props) => `Shopify APIキーが見つかりました： ${props.KEY}`
} };
function reportIfFoundKey$1({ source, options, context, t }) {
	const results = source.content.matchAll(/(?<!\p{L})(shppa|shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])/gu);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("SHOPIFY_KEY", { KEY: match }),
			range
		});
	}
}
const creator$5 = {
	messages: messages$4,
	meta: {
		id: "@secretlint/secretlint-rule-shopify",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-shopify/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$4);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			reportIfFoundKey$1({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$3 = { GITHUB_TOKEN: {
	en: (props) => `found GitHub Token(${props.typeName}): ${props.KEY}`,
	ja: (props) => `GitHub Token(${props.typeName})が見つかりました： ${props.KEY}`
} };
const typeMap = new Map([
	["ghp", "GitHub personal access tokens"],
	["gho", "OAuth access tokens"],
	["ghu", "GitHub user-to-server tokens"],
	["ghs", "GitHub server-to-server tokens"],
	["ghr", "refresh tokens"],
	["github_pat", "fine-grained personal access tokens"]
]);
function reportIfFoundKey({ pattern, source, options, context, t }) {
	const results = source.content.matchAll(pattern);
	for (const result of results) {
		const index = result.index || 0;
		const type = result.groups?.type;
		const typeName = typeMap.get(type);
		if (!typeName) throw new Error("Unknown type:" + typeName);
		const match = result[0] || "";
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("GITHUB_TOKEN", {
				KEY: match,
				typeName
			}),
			range
		});
	}
}
const creator$4 = {
	messages: messages$3,
	meta: {
		id: "@secretlint/secretlint-rule-github",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-github/README.md" }
	},
	create(context, options) {
		const patterns = [/(?<!\p{L})(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])/gu, /(?<!\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}(?![A-Za-z0-9_])/gu];
		const t = context.createTranslator(messages$3);
		const normalizedOptions = { allows: options.allows || [] };
		return { file(source) {
			for (const pattern of patterns) reportIfFoundKey({
				pattern,
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const messages$2 = { OPS_TOKEN: {
	en: (props) => `found 1Password Service Account token: ${props.TOKEN}`,
	ja: (props) => `1Password Service Account: ${props.TOKEN} がみつかりました`
} };
const is1PasswordServiceAccountToken = (base64String) => {
	try {
		const jsonString = atob(base64String.replace(/-/g, "+").replace(/_/g, "/"));
		const json = JSON.parse(jsonString);
		return typeof json === "object" && json !== null;
	} catch (error) {
		return false;
	}
};
const creator$3 = {
	messages: messages$2,
	meta: {
		id: "@secretlint/secretlint-rule-1password",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-1password/README.md" }
	},
	create(context, options) {
		const t = context.createTranslator(messages$2);
		const normalizedOptions = { allows: options?.allows ?? [] };
		return { file(source) {
			const matches = source.content.matchAll(/(?<!\p{L})ops_(ey[A-Za-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])/gu);
			for (const match of matches) {
				const index = match.index ?? 0;
				const matchString = match[0] ?? "";
				const base64String = match[1] ?? "";
				if (!is1PasswordServiceAccountToken(base64String)) continue;
				if (regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows).length > 0) continue;
				const range = [index, index + matchString.length];
				context.report({
					message: t("OPS_TOKEN", { TOKEN: matchString }),
					range
				});
			}
		} };
	}
};
const messages$1 = {
	MongoDBConnection: {
		en: (props) => `found MongoDB connection string: ${props.URI}`,
		ja: (props) => `MongoDB接続文字列: ${props.URI} がみつかりました`
	},
	MySQLConnection: {
		en: (props) => `found MySQL connection string: ${props.URI}`,
		ja: (props) => `MySQL接続文字列: ${props.URI} がみつかりました`
	},
	PostgreSQLConnection: {
		en: (props) => `found PostgreSQL connection string: ${props.URI}`,
		ja: (props) => `PostgreSQL接続文字列: ${props.URI} がみつかりました`
	}
};
const BUILTIN_IGNORED_PATTERNS = [
	"localhost",
	"127.0.0.1",
	"example.com",
	"example.org",
	"test.com",
	"password",
	"username",
	"secret",
	"mypassword",
	"myusername",
	"root",
	"admin",
	"user",
	"pass",
	"{password}",
	"${password}",
	"{{password}}",
	"{username}",
	"${username}",
	"{{username}}",
	"YOUR_PASSWORD",
	"YOUR_USERNAME",
	"REPLACE_WITH_PASSWORD"
];
function isVariableLikeString(str) {
	return [
		/\$\{[^}]{1,50}\}/,
		/\{\{[^}]{1,50}\}\}/,
		/\{[^}]{1,50}\}/,
		/%[A-Z_]{1,30}%/,
		/\$[A-Z_]{1,30}/,
		/\$\([^)]{1,50}\)/
	].some((pattern) => pattern.test(str));
}
function isLikelyRealPassword(password) {
	if (password.length < 4) return false;
	if (isVariableLikeString(password)) return false;
	const passwordLower = password.toLowerCase();
	if (BUILTIN_IGNORED_PATTERNS.some((pattern) => passwordLower === pattern.toLowerCase())) return false;
	if (/^(.)\1{3,}$/.test(password)) return false;
	return true;
}
function reportMongoDBConnectionString({ source, options, context, t }) {
	const results = source.content.matchAll(/mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const username = result.groups?.username;
		const password = result.groups?.password;
		if (!username || !password) continue;
		if (!isLikelyRealPassword(password)) continue;
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("MongoDBConnection", { URI: match }),
			range
		});
	}
}
function reportMySQLConnectionString({ source, options, context, t }) {
	const results = source.content.matchAll(/(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const username = result.groups?.username;
		const password = result.groups?.password;
		if (!username || !password) continue;
		if (!isLikelyRealPassword(password)) continue;
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("MySQLConnection", { URI: match }),
			range
		});
	}
}
function reportPostgreSQLConnectionString({ source, options, context, t }) {
	const results = source.content.matchAll(/postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi);
	for (const result of results) {
		const index = result.index || 0;
		const match = result[0] || "";
		const username = result.groups?.username;
		const password = result.groups?.password;
		if (!username || !password) continue;
		if (!isLikelyRealPassword(password)) continue;
		const range = [index, index + match.length];
		if (regexpStringMatcherExports.matchPatterns(match, options.allows).length > 0) continue;
		context.report({
			message: t("PostgreSQLConnection", { URI: match }),
			range
		});
	}
}
const creator$2 = {
	messages: messages$1,
	meta: {
		id: "@secretlint/secretlint-rule-database-connection-string",
		recommended: true,
		type: "scanner",
		supportedContentTypes: ["text"],
		docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-database-connection-string/README.md" }
	},
	create(context, options) {
		const normalizedOptions = { allows: options.allows || [] };
		const t = context.createTranslator(messages$1);
		return { file(source) {
			reportMongoDBConnectionString({
				source,
				options: normalizedOptions,
				context,
				t
			});
			reportMySQLConnectionString({
				source,
				options: normalizedOptions,
				context,
				t
			});
			reportPostgreSQLConnectionString({
				source,
				options: normalizedOptions,
				context,
				t
			});
		} };
	}
};
const HTML_COMMENT_REGEXP = /(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g;
const parseComments = (source) => {
	const matches = source.content.matchAll(HTML_COMMENT_REGEXP);
	return Array.from(matches).map((match) => {
		const type = match.groups?.type;
		const index = match.index;
		if (type === "secretlint-disable-line") return {
			type,
			options: parseComment(match.groups?.options),
			line: source.indexToPosition(index).line
		};
		if (type === "secretlint-disable-next-line") return {
			type,
			options: parseComment(match.groups?.options),
			line: source.indexToPosition(index).line + 1
		};
		return {
			type,
			options: parseComment(match.groups?.options),
			index
		};
	});
};
function parseComment(options) {
	if (!options) return [];
	const commentStart = options.indexOf("--");
	return (commentStart === -1 ? options : options.slice(0, commentStart)).split(/,/).map((arg) => arg.trim()).filter((arg) => arg !== "") ?? [];
}
var CommentState = class {
	source;
	reportingConfig;
	endIndex;
	constructor(source) {
		this.source = source;
		this.reportingConfig = [];
		this.endIndex = source.content.length;
	}
	getIgnoringMessages() {
		const isFilledMessage = (message) => {
			return message.startIndex !== null && message.endIndex !== null && message.ruleId !== null;
		};
		return this.reportingConfig.map((reporting) => {
			if (reporting.endIndex === null) reporting.endIndex = this.endIndex;
			return reporting;
		}).filter(isFilledMessage);
	}
	disableLine(lineNumber, rulesToDisable) {
		const reportingConfig = this.reportingConfig;
		const range = this.source.locationToRange({
			start: {
				line: lineNumber,
				column: 0
			},
			end: {
				line: lineNumber + 1,
				column: 0
			}
		});
		if (rulesToDisable.length) rulesToDisable.forEach((ruleId) => {
			reportingConfig.push({
				startIndex: range[0],
				endIndex: range[1] - 1,
				ruleId
			});
		});
		else reportingConfig.push({
			startIndex: range[0],
			endIndex: range[1] - 1,
			ruleId: "*"
		});
	}
	disableReporting(startIndex, rulesToDisable) {
		const reportingConfig = this.reportingConfig;
		if (rulesToDisable.length) rulesToDisable.forEach(function(ruleId) {
			reportingConfig.push({
				startIndex,
				endIndex: null,
				ruleId
			});
		});
		else reportingConfig.push({
			startIndex,
			endIndex: null,
			ruleId: "*"
		});
	}
	enableReporting(endIndex, rulesToEnable) {
		const reportingConfig = this.reportingConfig;
		if (rulesToEnable.length) rulesToEnable.forEach(function(ruleId) {
			for (let i = reportingConfig.length - 1; i >= 0; i--) if (!reportingConfig[i].endIndex && reportingConfig[i].ruleId === ruleId) {
				reportingConfig[i].endIndex = endIndex;
				break;
			}
		});
		else {
			let prevStart;
			for (let i = reportingConfig.length - 1; i >= 0; i--) {
				if (prevStart && prevStart !== reportingConfig[i].startIndex) break;
				if (!reportingConfig[i].endIndex) {
					reportingConfig[i].endIndex = endIndex;
					prevStart = reportingConfig[i].startIndex;
				}
			}
		}
	}
};
const messages = { IGNORE_MESSAGE: { en: () => `disable by secretlint-disable comment` } };
const rules = [
	creator$f,
	creator$e,
	creator$7,
	creator$d,
	creator$b,
	creator$c,
	creator$6,
	creator$5,
	creator$4,
	creator$a,
	creator$9,
	creator$8,
	creator$3,
	creator$2,
	{
		messages,
		meta: {
			id: "@secretlint/secretlint-rule-filter-comments",
			recommended: true,
			type: "scanner",
			supportedContentTypes: ["text"],
			docs: { url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md" }
		},
		create(context) {
			const t = context.createTranslator(messages);
			return { file(source) {
				const state = new CommentState(source);
				const comments = parseComments(source);
				for (const comment of comments) if (comment.type === "secretlint-disable") state.disableReporting(comment.index, comment.options);
				else if (comment.type === "secretlint-enable") state.enableReporting(comment.index, comment.options);
				else if (comment.type === "secretlint-disable-line") state.disableLine(comment.line, comment.options);
				else if (comment.type === "secretlint-disable-next-line") state.disableLine(comment.line, comment.options);
				state.getIgnoringMessages().forEach((message) => {
					context.ignore({
						message: t("IGNORE_MESSAGE"),
						range: [message.startIndex, message.endIndex],
						targetRuleId: message.ruleId
					});
				});
			} };
		}
	}
];
// src/gate/receipt.ts
const MAX_MESSAGE_LENGTH = 2e3;
function listRepinnedEntities({ before, after }) {
	const getAnchorKey = (anchor) => `${require_main.getAnchorIdentity(anchor)}\0${anchor.hash}`;
	const subtractAnchors = (anchors, otherAnchors) => {
		const otherKeys = new Set(otherAnchors.map(getAnchorKey));
		return anchors.filter((anchor) => !otherKeys.has(getAnchorKey(anchor)));
	};
	return new Set([...subtractAnchors(before, after), ...subtractAnchors(after, before)].map(({ entity }) => entity));
}
function createReceipt({ run, state, before: { baselines } }, agentResult, diff, anchorChange, progress) {
	const entityChanges = require_main.classifyEntityChanges(run.mem, diff.inScopeChanges.filter((change) => !require_main.isFormattingOnlyChange(change)));
	const editedIds = new Set(Object.values(entityChanges).flatMap((changes) => changes.map(({ id }) => id)));
	const advanceChange = diff.inScopeChanges.find(({ name }) => name === require_main.getAdvanceStorePath(run.binding));
	const [excludedPathsBefore, excludedPathsAfter] = [advanceChange?.before, advanceChange?.after].map((bytes) => require_main.parseAdvance("", bytes).excluded);
	const chargedRun = {
		...run,
		usage: agentResult.usage
	};
	const runs = state.runs.map((storedRun) => storedRun.id === run.id ? chargedRun : storedRun);
	const { trend: _, ...spending } = require_main.readHistory({
		...state,
		runs
	}, run.binding, run.startedAt);
	return {
		created: entityChanges.created.map(({ id }) => id),
		rewritten: entityChanges.rewritten.map(({ id }) => id),
		repinned: [...listRepinnedEntities(anchorChange)].filter((id) => !editedIds.has(id)),
		deleted: entityChanges.deleted.map(({ id }) => id),
		excluded: [...excludedPathsAfter ?? []].filter((file) => !excludedPathsBefore?.has(file)).map(require_main.maskSecrets),
		baselines: Object.entries(progress.baselines).filter(([key, to]) => require_main.isSyncedKey(key) && to !== baselines[key] && require_main.isCommitId(to)).map(([key, to]) => ({
			key,
			from: baselines[key],
			to
		})),
		...progress.result.openWork,
		usage: agentResult.usage,
		chargedUsd: require_main.getChargedUsd(chargedRun),
		...spending,
		message: agentResult.message && require_main.maskSecrets(agentResult.message).slice(0, MAX_MESSAGE_LENGTH)
	};
}
// src/gate/accept-run.ts
async function acceptRun({ root }, preparedRun, { diff, anchors, progress }, agentResult) {
	if (progress.finishedOneShot) require_main.writeOneShotMarker(root, preparedRun.run.binding);
	const finalDiff = progress.finishedOneShot ? await require_main.refreshDiff(root, preparedRun.writeScope, diff) : diff;
	return {
		...progress,
		diff: finalDiff,
		receipt: createReceipt(preparedRun, agentResult, finalDiff, anchors, progress)
	};
}
// src/gate/mask-diff.ts
const IDENTIFIER_FIELD_PATTERN = /"(?:artifact|hash|[^"\n]+#\w+)"\s*:\s*"([^"\n]*)"/g;
const splitLines = (bytes) => `${bytes ?? ""}`.split("\n");
function getAddedText({ name, before, after }) {
	const oldLines = new Set(splitLines(before));
	return [name, ...splitLines(after).filter((line) => !oldLines.has(line))].join("\n");
}
async function listSnapshotPaths({ workTrees, memRepos }, listPaths) {
	const paths = [];
	for (const { directory, tree, env } of workTrees) paths.push(await listPaths({
		directory,
		env
	}, tree));
	for (const { directory, tips } of memRepos) for (const tip of Object.values(tips)) paths.push(await listPaths({ directory }, tip));
	return paths.flat();
}
const searchSnapshot = (snapshot, value) => listSnapshotPaths(snapshot, (store, tree) => require_main.searchTree(store, tree, value));
function listIdentifiers(name, content) {
	return [name, ...(name.endsWith(".json") ? [...`${content ?? ""}`.matchAll(IDENTIFIER_FIELD_PATTERN)] : []).map(([, value = ""]) => value)];
}
async function isExistingName({ snapshot, inScopeChanges }, value) {
	const oldIdentifiers = inScopeChanges.flatMap(({ name, before }) => before ? listIdentifiers(name, before) : []);
	const oldPaths = await listSnapshotPaths(snapshot, require_main.listTreePaths);
	if ([...oldIdentifiers, ...oldPaths].some((identifier) => identifier.includes(value))) return true;
	return value.length < 16 && (await searchSnapshot(snapshot, value)).some((path) => !require_main.canContainCredentials(path));
}
function maskLines(bytes, preservedLines, secrets, getMask) {
	const toLatin1 = (text) => Buffer.from(text).toString("latin1");
	const encodedSecrets = secrets.map((secret) => ({
		...secret,
		value: toLatin1(secret.value)
	}));
	const preservedLineSet = new Set(preservedLines.map(toLatin1));
	const maskedLines = bytes.toString("latin1").split("\n").map((line) => preservedLineSet.has(line) ? line : require_main.replaceSecrets(line, encodedSecrets, getMask));
	return Buffer.from(maskedLines.join("\n"), "latin1");
}
async function maskBranch({ directory, branch, from }, preservedLines, secrets) {
	const range = from ? [branch, `^${from}`] : [branch];
	await require_main.rewriteCommits(directory, range, (stream) => maskLines(stream, preservedLines, secrets, (value) => "*".repeat(value.length)));
}
async function classifySecrets(diff, addedText) {
	const secretsToMask = [];
	const exemptSecrets = [];
	for (const secret of await require_main.scanSecrets(addedText)) {
		const identifiers = diff.inScopeChanges.flatMap(({ name, after }) => listIdentifiers(name, after)).filter((identifier) => identifier.includes(secret.value));
		if (identifiers.some((identifier) => identifier.includes("://"))) continue;
		if (identifiers.length > 0) {
			if (await isExistingName(diff, secret.value)) exemptSecrets.push(secret);
		} else if (secret.mayBeExample || (await searchSnapshot(diff.snapshot, secret.value)).some((path) => !require_main.isCredentialFile(path))) secretsToMask.push(secret);
	}
	return {
		secretsToMask,
		exemptSecrets
	};
}
const createExemptionWarning = ({ label }) => require_main.createDiagnostic("warning", `The run wrote ${label} into a file name, an anchor or a baseline. It was not masked, because the project already uses it. If it is a credential, rotate it.`);
function createMaskingWarnings(location, addedText, secrets) {
	return [...new Set(secrets.filter(({ value }) => addedText.includes(value)).map(({ label }) => label))].map((label) => require_main.createDiagnostic("warning", `The run wrote ${label} into ${location}. It was masked there.`));
}
async function maskDiff(diff) {
	const history = await require_main.readBranchHistory(diff);
	const addedText = [...diff.inScopeChanges.map(getAddedText), history].join("\n");
	const { secretsToMask: secrets, exemptSecrets } = await classifySecrets(diff, addedText);
	for (const { value } of exemptSecrets) require_main.addPublicValue(value);
	const exemptionWarnings = exemptSecrets.map(createExemptionWarning);
	if (secrets.length === 0) return exemptionWarnings;
	for (const { location, path, before, after } of diff.inScopeChanges) {
		if ("branch" in location || !after) continue;
		const maskedBytes = maskLines(after, splitLines(before), secrets);
		if (!maskedBytes.equals(after)) require_main.writeFileAtomically((0, node_path.join)(location.directory, path), maskedBytes);
	}
	const diagnostics = [...exemptionWarnings, ...diff.inScopeChanges.flatMap((change) => createMaskingWarnings(change.name, getAddedText(change), secrets))];
	const addedLines = new Set(addedText.split("\n"));
	const isAdded = (line) => addedLines.has(line) || addedLines.has(`+${line}`);
	const inScopeBranches = diff.movedBranches.filter((branch) => branch.to && diff.inScopeChanges.some(({ location }) => location === branch));
	for (const branch of inScopeBranches) await maskBranch(branch, diff.inScopeChanges.flatMap(({ location, before }) => location === branch ? splitLines(before) : []).filter((line) => !isAdded(line)), secrets);
	return inScopeBranches.length > 0 ? [...diagnostics, ...createMaskingWarnings("the mem-repo's history", history, secrets)] : diagnostics;
}
// src/gate/diff-snapshot.ts
async function diffSnapshot({ root, host }, { writeScope }, snapshot) {
	const diff = await require_main.collectDiff(root, writeScope, await require_main.refreshSnapshot(snapshot));
	host.log.info(`Files changed: ${diff.inScopeChanges.length} in the mem, ${diff.outOfScopeChanges.length} outside it.`);
	return diff;
}
async function maskExampleSecrets({ root }, { writeScope }, diff) {
	const diagnostics = await maskDiff(diff);
	return {
		...diagnostics.length > 0 ? await require_main.collectDiff(root, writeScope, diff.snapshot) : diff,
		diagnostics
	};
}
// src/gate/agent-commit-baselines.ts
async function findDurableCommit({ snapshot, commits }, sourceCommits, baseline) {
	for (const { directory, git } of snapshot.workTrees) {
		if (!git) continue;
		const runCommits = commits.get(directory);
		if (runCommits && runCommits.pushed !== runCommits.from && await require_main.isAncestor(directory, baseline, runCommits.pushed)) return baseline;
		if (baseline === git.commit || baseline === runCommits?.to || await require_main.isAncestor(directory, git.commit, baseline)) return sourceCommits[git.commit] ?? git.commit;
	}
	return baseline;
}
async function replaceAgentCommitBaselines(workspace, preparedRun, diff, sourceCommits) {
	const { mem } = preparedRun.run;
	const replacements = {};
	for (const [key, baseline] of Object.entries(await require_main.readBaselines(workspace, mem))) {
		if (baseline === preparedRun.before.baselines[key] || !require_main.isCommitId(baseline)) continue;
		const durableCommit = await findDurableCommit(diff, sourceCommits, baseline);
		if (durableCommit !== baseline) replacements[key] = durableCommit;
	}
	if (Object.keys(replacements).length === 0) return false;
	await require_main.writeBaselines(workspace, mem, replacements, "Name a commit that will last in the baselines");
	return true;
}
// src/gate/mem-baselines.ts
async function writeMemBaselines(workspace, preparedRun, diff) {
	const { run, manifest, before } = preparedRun;
	if (!manifest) return false;
	const currentBaselines = await require_main.readBaselines(workspace, run.mem);
	const hasProgress = diff.inScopeChanges.some(({ file }) => file !== ".memstead/config.json" && file !== ".memstead/changes.jsonl") || before.behind.some((key) => currentBaselines[key] !== before.baselines[key]);
	const outdatedBaselines = Object.entries({
		...manifest.seeds,
		...currentBaselines,
		...manifest.advances
	}).filter(([key, token]) => token.startsWith("content-") && token !== currentBaselines[key]);
	if (!hasProgress || outdatedBaselines.length === 0) return false;
	await require_main.writeBaselines(workspace, run.mem, Object.fromEntries(outdatedBaselines), "Set the baselines of source mems");
	return true;
}
// src/gate/normalize.ts
function listUnreviewedFiles(root, { manifest }, { snapshot }, unrevertedChanges) {
	const committedPaths = snapshot.workTrees.flatMap(({ directory, userCommits }) => (userCommits?.paths ?? []).map((path) => require_main.getRelativePath(root, (0, node_path.join)(directory, path))));
	const editedPaths = unrevertedChanges.filter(({ status }) => status !== "A").map(({ name }) => name);
	return new Set([
		...committedPaths,
		...editedPaths,
		...manifest?.unavailable ?? []
	]);
}
async function hashNewAnchors(context, preparedRun, validatedDiff, unrevertedChanges) {
	const { workspace, diff, anchors } = validatedDiff;
	const { root } = workspace;
	const engine = await require_main.openEngine(context, preparedRun.repositories);
	if (!engine || !diff.inScopeChanges.some(({ mem }) => mem !== void 0)) return void 0;
	const previousHashlessIds = new Set(anchors.before.filter(({ hash }) => !hash).map(require_main.getAnchorIdentity));
	const unreviewedPaths = listUnreviewedFiles(root, preparedRun, diff, unrevertedChanges);
	const shouldHashAnchor = (anchor) => !previousHashlessIds.has(require_main.getAnchorIdentity(anchor)) && !(require_main.isPathAnchor(anchor) && unreviewedPaths.has(require_main.getAnchorPath(root, anchor, preparedRun.binding)));
	const hashResult = await require_manifest.hashAnchors(workspace, preparedRun.run.mem, engine, shouldHashAnchor);
	if (hashResult.entity_end_unreconciled) await require_main.assertNoLoadErrors(engine, root, diff.inScopeChanges);
	return hashResult;
}
async function normalizeMem(step, preparedRun, validatedDiff, { unrevertedChanges, sourceCommits, agentResult }) {
	const { workspace, diff } = validatedDiff;
	const hashResult = await hashNewAnchors(step, preparedRun, validatedDiff, unrevertedChanges);
	const hasReplacedBaselines = await replaceAgentCommitBaselines(workspace, preparedRun, diff, sourceCommits);
	const hasWrittenMemBaselines = !agentResult.failure && await writeMemBaselines(workspace, preparedRun, diff);
	const currentDiff = hasReplacedBaselines || hasWrittenMemBaselines || hashResult?.hash_backfilled || diff.scratchFiles.length > 0 ? await require_main.refreshDiff(step.root, preparedRun.writeScope, diff) : diff;
	return {
		...validatedDiff,
		diff: currentDiff,
		anchorStates: hashResult?.anchors
	};
}
// src/gate/out-of-scope.ts
const toExcludePattern = (path) => `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n\uFFFD]+/g, "[! -~]*")}\n`;
async function hideNewFiles(workTree, allowedPaths) {
	const listDisallowedPaths = async () => (await require_main.listNewFiles(workTree)).filter((path) => !allowedPaths.has(path));
	const paths = await listDisallowedPaths();
	if (!workTree.git || paths.length === 0) return new Set();
	(0, node_fs.mkdirSync)((0, node_path.dirname)(workTree.git.exclude), { recursive: true });
	(0, node_fs.appendFileSync)(workTree.git.exclude, `\n${paths.map(toExcludePattern).join("")}`);
	return new Set(await listDisallowedPaths());
}
async function hideSubmodules({ directory, git: gitState }, outOfScopeChanges) {
	const submodulePaths = outOfScopeChanges.filter(({ submodule, status }) => submodule && status === "M").map(({ path }) => path);
	if (gitState) await require_main.markAssumeUnchanged(directory, submodulePaths);
}
const canStayOnDisk = ({ status, path }) => status === "A" && !/(^|\/)\.gitignore$/.test(path);
function classifyOutOfScopeChanges({ host }, { outOfScopeChanges, scratchFiles, commits }) {
	const pushedPathsByDirectory = new Map([...commits].map(([directory, runCommits]) => [directory, new Set(runCommits.pushedPaths)]));
	const scratchFileSet = new Set(scratchFiles);
	function getChangeAction(change) {
		const { location, path } = change;
		const canModify = host.isRunner && ("branch" in location || location.holdsWorkspace);
		if (canModify && pushedPathsByDirectory.get(location.directory)?.has(path)) return "pushed";
		if (!canModify) return "left";
		return "branch" in location || scratchFileSet.has(change) || !canStayOnDisk(change) ? "put-back" : "hidden";
	}
	const changesByAction = {
		"put-back": [],
		pushed: [],
		hidden: [],
		left: []
	};
	for (const change of outOfScopeChanges) changesByAction[getChangeAction(change)].push(change);
	return changesByAction;
}
function createChangeWarnings(changes, consequence, runAction = "changed files outside its mem") {
	const message = require_main.maskSecrets(`The run ${runAction}, ${consequence}: ${require_main.formatTruncatedList(changes.map(({ name }) => name))}.`);
	return changes.length > 0 ? [require_main.createDiagnostic("warning", message)] : [];
}
async function saveAndRevertChanges(step, changes, preservedChanges) {
	if (changes.length === 0) return void 0;
	const patchFile = await require_main.savePatch(step, changes, "put-back.patch");
	await require_main.revertChanges(changes, preservedChanges);
	return patchFile;
}
async function cleanWorkTree(step, { inScopeChanges, outOfScopeChanges, commits }, workTree, pushedChanges) {
	await require_main.clearGitState(workTree);
	const runCommits = commits.get(workTree.directory);
	if (runCommits) await require_main.restorePushedFiles(workTree, runCommits.pushed, require_main.listPathsInLocation(workTree, pushedChanges));
	if (require_main.filterChangesByLocation(workTree, outOfScopeChanges).length === 0) return [];
	await hideSubmodules(workTree, require_main.filterChangesByLocation(workTree, outOfScopeChanges));
	const unignoredPaths = await hideNewFiles(workTree, new Set([...require_main.listPathsInLocation(workTree, inScopeChanges), ...runCommits?.pushedPaths ?? []]));
	if (unignoredPaths.size === 0) return [];
	return (await require_main.diffWorkTree(workTree)).filter(({ path }) => unignoredPaths.has(path)).map((difference) => ({
		...difference,
		location: workTree,
		name: require_main.getRelativePath(step.root, (0, node_path.join)(workTree.directory, difference.path))
	}));
}
async function revertOutOfScopeChanges(step, diff) {
	const { "put-back": revertedChanges, pushed: pushedChanges, hidden: ignoredChanges, left: retainedChanges } = classifyOutOfScopeChanges(step, diff);
	const patchFile = await saveAndRevertChanges(step, [...revertedChanges, ...diff.cosmeticChanges], [...diff.inScopeChanges, ...retainedChanges]);
	const scratchFileSet = new Set(diff.scratchFiles);
	const scratchChanges = revertedChanges.filter((change) => scratchFileSet.has(change));
	const diagnostics = [...createChangeWarnings(revertedChanges.filter((change) => !scratchFileSet.has(change)), `which were put back and saved in ${patchFile}`), ...createChangeWarnings(scratchChanges, `which were removed and saved in ${patchFile}`, "added Markdown files with no front matter to its mem")];
	if (diff.snapshot.isShared && diff.cosmeticChanges.length > 0) diagnostics.push(require_main.createDiagnostic("notice", `Edits of only whitespace and timestamps were undone, and saved in ${patchFile}.`));
	const removedNames = new Set();
	for (const workTree of diff.snapshot.workTrees.filter(({ holdsWorkspace }) => holdsWorkspace && step.host.isRunner)) {
		const unignoredChanges = await cleanWorkTree(step, diff, workTree, pushedChanges);
		diagnostics.push(...createChangeWarnings(unignoredChanges, `which were put back and saved in ${await saveAndRevertChanges(step, unignoredChanges, [])}`));
		for (const { name } of unignoredChanges) removedNames.add(name);
	}
	const overwrittenChanges = retainedChanges.filter(({ status }) => status !== "A");
	const patchClause = overwrittenChanges.length > 0 ? `, with the old text saved in ${await require_main.savePatch(step, overwrittenChanges, "left.patch")}` : "";
	const remainingIgnoredChanges = ignoredChanges.filter(({ name }) => !removedNames.has(name));
	diagnostics.push(...createChangeWarnings(pushedChanges, "and pushed them itself"), ...createChangeWarnings(remainingIgnoredChanges, "which stay on disk and are kept from \"git add\""), ...createChangeWarnings(retainedChanges, `which were left as they are and are no part of its work${patchClause}`, "or you changed other files"));
	return {
		unrevertedChanges: [
			...pushedChanges,
			...remainingIgnoredChanges,
			...retainedChanges
		],
		diagnostics
	};
}
// src/gate/progress.ts
function advanceRotations(files, { run, state, nextRotations }) {
	const currentRotations = require_main.parseRotations(files, run.binding);
	const hasEngineVerified = currentRotations.verify_runs !== require_main.parseRotations(state.files[run.binding], run.binding).verify_runs;
	if (!nextRotations || run.operation === "verify" && hasEngineVerified) return files;
	const buildRotation = nextRotations.rotations[require_main.ROTATION_BUILD_FILES];
	const rotations = {
		...currentRotations.rotations,
		...buildRotation && { ["build-files"]: buildRotation }
	};
	const updatedRotations = run.operation === "verify" ? nextRotations : {
		...currentRotations,
		rotations
	};
	return {
		...files,
		[require_main.getRotationsPath(run.binding)]: require_main.encodeRotations(updatedRotations)
	};
}
async function collectStateFiles(workspace, preparedRun, bindingFiles, isFinished) {
	const { root } = workspace;
	const { binding, operation, mem } = preparedRun.run;
	const { sources } = bindingFiles;
	const { files: filesByOwner, diagnostics } = require_main.groupFilesByBinding(require_main.readStateFiles(root));
	const bindingStateFiles = {
		...preparedRun.state.files[binding],
		...filesByOwner[binding]
	};
	const findings = require_main.parseStoredFindings(bindingStateFiles, binding).batches.flatMap((batch) => batch.findings);
	const foreignPaths = await require_main.findNonSourceFiles(root, sources, require_main.listUncoveredArtifacts(findings));
	const unavailableFiles = operation === "verify" ? await require_main.listUnavailableFiles(bindingFiles) : new Map();
	const isUnavailable = require_main.createUnavailableMatcher(unavailableFiles, sources);
	const anchors = unavailableFiles.size > 0 ? await require_main.readAnchors(workspace, mem) : [];
	const unmeasuredArtifacts = require_main.sortUniqueStrings(anchors.map(({ artifact }) => artifact).filter(isUnavailable));
	const cloneStates = findings.some(({ target }) => target.kind === "anchor") ? await require_main.readCloneStates(workspace, mem) : void 0;
	const isDropped = ({ class: kind, target }) => {
		if (kind === "uncovered") return foreignPaths.has(target.artifact);
		return target.kind === "anchor" && cloneStates?.get(require_main.getTargetKey(target)) === "resolves" || isUnavailable(target.artifact);
	};
	const findingsStore = bindingStateFiles[require_main.getFindingsPath(binding)];
	if (findingsStore && findings.some(isDropped)) bindingStateFiles[require_main.getFindingsPath(binding)] = require_main.removeFindings(findingsStore, isDropped);
	const sharedStateFiles = { [""]: filesByOwner[""] ?? {} };
	return {
		files: {
			[binding]: isFinished ? advanceRotations(bindingStateFiles, preparedRun) : bindingStateFiles,
			...sharedStateFiles
		},
		diagnostics,
		unmeasured: unmeasuredArtifacts.length > 0 ? unmeasuredArtifacts : void 0
	};
}
async function readBindingAfterRun({ options }, claimedBinding, { workspace, diff }) {
	const heads = Object.fromEntries(diff.snapshot.workTrees.flatMap(({ directory, git }) => git ? [[directory, git.commit]] : []));
	const binding = require_main.shouldArchiveSource(claimedBinding) ? {
		...claimedBinding,
		sources: [],
		reference_mems: []
	} : claimedBinding;
	const otherBindings = workspace.bindings.filter(({ id }) => id !== binding.id);
	const { bindings } = await require_main.readBindingFiles({
		...workspace,
		bindings: [...otherBindings, binding]
	}, [binding], {
		afterRun: true,
		token: options.token,
		heads
	});
	return require_main.throwIfError(bindings.get(binding.id));
}
async function measureProgress(step, preparedRun, normalizedDiff, agentResult) {
	const { workspace, diff, anchorStates, loss } = normalizedDiff;
	const { run, binding, state, task } = preparedRun;
	const { status: pairStatus } = preparedRun.before;
	const bindingFiles = await readBindingAfterRun(step, binding, normalizedDiff);
	const { baselines } = bindingFiles.mem;
	const isBaselineRewritten = (key) => baselines[key] !== preparedRun.before.baselines[key];
	const hasAdvanceChanged = Object.entries(bindingFiles.advances).some(([id, digest]) => digest !== (preparedRun.before.advances[id] ?? ""));
	const hasProgress = bindingFiles.mem.content !== pairStatus.mem.content || hasAdvanceChanged || preparedRun.before.behind.some(isBaselineRewritten);
	const isVerify = run.operation === "verify";
	const failure = agentResult.failure ?? (diff.inScopeChanges.length === 0 ? agentResult.denial : void 0) ?? (pairStatus.oneShot && !hasProgress ? "A one-shot build that writes nothing is not done." : void 0);
	const isFinished = failure === void 0;
	const { files, diagnostics, unmeasured: unmeasuredArtifacts } = await collectStateFiles(workspace, preparedRun, bindingFiles, isFinished);
	const combinedDigests = {
		...preparedRun.before.digests,
		...require_main.getCachedDigests(state, binding.id)
	};
	const bindingStatus = await require_main.readBindingStatus(workspace, bindingFiles, {
		...state,
		files
	}, combinedDigests);
	const { openWork: backlog, uncovered: uncoveredPaths } = await require_main.measureBacklog(workspace, bindingStatus, anchorStates);
	const { stale, staleAnchors } = anchorStates ? backlog : preparedRun.before.openWork;
	const readPartCount = Object.values(preparedRun.manifest?.files ?? {}).flatMap(({ part }) => part ?? []).filter(({ key, next: updatedRotations }) => updatedRotations && bindingFiles.advance.dispositions[key] === updatedRotations).length;
	const backlogBefore = {
		...preparedRun.before.openWork,
		pending: preparedRun.before.openWork.pending + (run.operation === "sync" ? readPartCount : 0)
	};
	const batch = run.operation === "build" && isFinished ? task?.batch : void 0;
	const assignedPaths = new Set([...state.pairs[run.key]?.declined ?? [], ...batch?.files ?? []]);
	const pairStateUpdate = {
		...!isVerify && { baselines: bindingStatus.digests },
		...isVerify && isFinished && { unmeasured: unmeasuredArtifacts },
		...batch && {
			batch: {
				rotation: batch.rotation,
				batchIndex: batch.batchIndex
			},
			declined: uncoveredPaths.filter((file) => assignedPaths.has(file))
		},
		...loss && { loss }
	};
	const findingsBatch = isVerify && !run.paid ? require_main.findNewestBatch(require_main.parseStoredFindings(files[run.binding], run.binding).batches) : void 0;
	const progress = {
		failure,
		changed: hasProgress || isVerify && Object.keys(baselines).some(isBaselineRewritten),
		finishedOneShot: pairStatus.oneShot && isFinished,
		baselines,
		diagnostics,
		result: {
			after: require_main.getPairStatus(bindingStatus, run.operation),
			openWork: {
				before: backlogBefore,
				after: {
					...backlog,
					stale,
					staleAnchors
				}
			},
			progress: hasProgress && !isVerify,
			files,
			memory: pairStateUpdate,
			bindingHash: findingsBatch?.key.binding_hash
		}
	};
	return {
		...normalizedDiff,
		progress
	};
}
// src/util/secrets/scanner.ts
const OMITTED_RULES = ["@secretlint/secretlint-rule-filter-comments", "@secretlint/secretlint-rule-privatekey"];
const scanners = rules.filter(({ meta }) => !OMITTED_RULES.includes(meta.id));
async function runRules(content) {
	const reports = [];
	const context = {
		sharedOptions: {},
		createTranslator: () => (messageId, data) => ({
			message: "",
			messageId: String(messageId),
			data
		}),
		report: (report) => reports.push(report),
		ignore() {}
	};
	const source = {
		content,
		filePath: "text",
		ext: ""
	};
	for (const scanner of scanners) await scanner.create(context, {}).file?.(source);
	return reports;
}
async function runSecretlint(content) {
	return (await runRules(content)).flatMap(({ message: { messageId, data }, range: [start, end] }) => {
		const label = `what looks like a credential (${messageId})`;
		const reportedValue = Object.values(data ?? {}).find((field) => typeof field === "string" && field.length === end - start);
		const match = String(reportedValue ?? content.slice(start, end));
		if (/:\/\/[^/]*@/.test(match)) return require_main.listUrlSecrets(label, match);
		return match.split(/\s+/).flatMap((value) => value.length >= 8 ? {
			label,
			value
		} : []);
	}).map((secret) => ({
		...secret,
		mayBeExample: true
	}));
}
// src/runtime/checkout-secrets.ts
const MAX_FILE_BYTES = require_main.MEGABYTE;
const STATUS_FLAGS = [
	"--ignored=matching",
	"--untracked-files=all",
	"--ignore-submodules=all"
];
const MAX_IGNORED_DEPTH = 4;
const MAX_IGNORED_ENTRIES = 2e3;
const isSkippedDirectory = (name) => name === "node_modules" || name === ".git";
function readRegularFile(file) {
	const bytes = require_main.catchUserError(() => {
		const stats = (0, node_fs.statSync)(file);
		return stats.isFile() && stats.size <= MAX_FILE_BYTES ? (0, node_fs.readFileSync)(file) : void 0;
	});
	return bytes instanceof require_main.UserError ? void 0 : bytes;
}
async function parseSecrets(path, bytes) {
	const text = bytes && bytes.length <= MAX_FILE_BYTES ? require_task.decodeText(bytes) : "";
	if (text === "" || text.includes("\0")) return [];
	const formatSecrets = [...require_main.listKeysByFormat(text), ...await runSecretlint(text)];
	if (!require_main.isCredentialFile(path)) return [...require_main.listAssignedSecrets(path, text), ...formatSecrets];
	return [
		...require_main.listAssignedSecrets(path, text),
		...require_main.listRandomTokens(path, text),
		...formatSecrets.map(({ value }) => ({
			label: `a value from ${path}`,
			value
		}))
	];
}
function listIgnoredFiles(root, ignoredDirectory) {
	const files = [];
	const queue = [{
		prefix: ignoredDirectory,
		depth: 1
	}];
	let entryCount = 0;
	for (const { prefix, depth } of queue) {
		if (depth > MAX_IGNORED_DEPTH || entryCount >= MAX_IGNORED_ENTRIES) break;
		if (isSkippedDirectory((0, node_path.basename)(prefix))) continue;
		const directory = require_main.catchUserError(() => (0, node_fs.opendirSync)((0, node_path.join)(root, prefix)));
		if (directory instanceof require_main.UserError) continue;
		for (; entryCount < MAX_IGNORED_ENTRIES; entryCount++) {
			const entry = require_main.catchUserError(() => directory.readSync());
			if (!entry || entry instanceof require_main.UserError) break;
			if (entry.isDirectory()) queue.push({
				prefix: `${prefix}${entry.name}/`,
				depth: depth + 1
			});
			else files.push(prefix + entry.name);
		}
		directory.closeSync();
	}
	return files;
}
async function listPaths(directory) {
	if (!(0, node_fs.existsSync)((0, node_path.join)(directory, ".git"))) return {
		committed: [],
		uncommitted: require_main.listFiles(directory, isSkippedDirectory)
	};
	const [committedPaths, statusPaths] = await Promise.all([require_main.listTreePaths({ directory }, "HEAD").catch(() => []), require_main.listStatusPaths(directory, STATUS_FLAGS)]);
	return {
		committed: committedPaths,
		uncommitted: statusPaths.flatMap((path) => path.endsWith("/") ? listIgnoredFiles(directory, path) : path)
	};
}
async function isInNonCredentialFile(directory, value) {
	return (await require_main.searchTree({ directory }, "HEAD", value)).some((path) => !require_main.canContainCredentials(path));
}
async function listPublicValues(directory, committedPaths, secrets) {
	const joinedPaths = committedPaths.join("\0");
	const publicValues = [];
	for (const value of new Set(secrets.map((secret) => secret.value))) if (joinedPaths.includes(value) || require_main.isIdentifierLike(value) && await isInNonCredentialFile(directory, value)) publicValues.push(value);
	return publicValues;
}
async function readCheckoutSecrets(directory) {
	const { committed: committedPaths, uncommitted: uncommittedPaths } = await listPaths(directory);
	const isSearched = (path) => require_main.canContainCredentials(path) && !/(^|\/)node_modules\//.test(path);
	const committedFiles = committedPaths.filter(isSearched);
	const objectNames = committedFiles.map((path) => `HEAD:${path}`);
	const blobs = objectNames.length > 0 ? await require_main.readObjects(directory, objectNames) : [];
	const secrets = [];
	for (const [index, path] of committedFiles.entries()) secrets.push(await parseSecrets(path, blobs[index]?.bytes));
	for (const path of new Set([...committedFiles, ...uncommittedPaths.filter(isSearched)])) secrets.push(await parseSecrets(path, readRegularFile((0, node_path.join)(directory, path))));
	const publicValues = await listPublicValues(directory, committedPaths, [...secrets.flat(), ...require_main.listEnvironmentSecrets()]);
	return {
		secrets: secrets.flat(),
		publicValues
	};
}
async function loadSecrets(directories, fingerprints = []) {
	const roots = new Set(directories.map((path) => require_main.findRepository(path) ?? path));
	require_main.initializeSecrets(runSecretlint, await Promise.all([...roots].map(readCheckoutSecrets)), fingerprints);
}
// src/schedule/loss.ts
const LOSS_EXPIRY_MS = 30 * require_main.DAY_MS;
function countEarlierLoss(state, pairKeys, entityCount, now) {
	const latestLoss = pairKeys.map((key) => state.pairs[key]?.loss).filter((loss) => loss !== void 0).sort((a, b) => a.at - b.at).at(-1);
	if (!latestLoss || latestLoss.at < now - LOSS_EXPIRY_MS) return 0;
	return Math.max(latestLoss.count - Math.max(entityCount - latestLoss.entityCount, 0), 0);
}
// src/gate/mass-deletion.ts
async function checkEntityLoss(workspace, { binding, run, state }, diff, entityChanges, anchorChange, isAllowed) {
	const runChangedPaths = new Set(diff.outOfScopeChanges.map(({ name }) => name));
	const lostEntities = require_main.listLostEntities(workspace, binding, entityChanges, anchorChange, runChangedPaths);
	if (lostEntities.length === 0) return void 0;
	const initialEntityCount = await require_main.countEntitiesBeforeChanges(workspace, run.mem, entityChanges);
	const previousLossCount = countEarlierLoss(state, require_main.listMemBindingIds(workspace, run.mem).flatMap((id) => require_main.OPERATION_KINDS.map((kind) => require_main.getPairKey(id, kind))), initialEntityCount, run.startedAt);
	const netLossCount = Math.max(previousLossCount + lostEntities.length - entityChanges.created.length, 0);
	if ((require_main.isMassLoss(lostEntities.length, initialEntityCount) || netLossCount > previousLossCount && require_main.isMassLoss(netLossCount, initialEntityCount + previousLossCount)) && !isAllowed) {
		const previousLossMessage = previousLossCount > 0 ? ` Earlier runs had already deleted ${previousLossCount}.` : "";
		throw new require_main.UserError(`It deleted ${lostEntities.length} of ${initialEntityCount} entities, or all their anchors, though their sources are not gone: ${require_main.formatTruncatedList(lostEntities)}.${previousLossMessage} If that is intended, run it with allow-mass-deletion.`);
	}
	const entityCount = initialEntityCount - entityChanges.deleted.length + entityChanges.created.length;
	return {
		count: isAllowed ? 0 : netLossCount,
		entityCount,
		at: run.startedAt
	};
}
// src/gate/validate.ts
async function assertNoSecrets(diff) {
	const addedTexts = diff.inScopeChanges.map(getAddedText);
	const secret = await require_main.findSecret([...addedTexts, await require_main.readBranchHistory(diff)].join("\n"));
	if (!secret) return;
	await require_main.registerSecrets(addedTexts);
	const historyName = diff.movedBranches.length > 0 ? "the mem-repo's history" : "a commit";
	const location = diff.inScopeChanges[addedTexts.findIndex((text) => text.includes(secret.value))]?.name ?? historyName;
	throw new require_main.UserError(`It wrote ${secret.label} into ${location}.`);
}
async function readAnchorChange(workspace, mem, { inScopeChanges }) {
	const change = inScopeChanges.find((candidate) => candidate.mem === mem && candidate.file === ".memstead/anchors.json");
	const anchorsAfter = await require_main.readAnchors(workspace, mem);
	return {
		before: change ? require_main.parseAnchors(change.name, change.before) : anchorsAfter,
		after: anchorsAfter
	};
}
async function loadRunSecrets({ root }, { repositories, fingerprints }, agentResult) {
	await loadSecrets([root, ...repositories], fingerprints);
	await require_main.registerSecrets([
		agentResult.message ?? "",
		agentResult.failure ?? "",
		agentResult.denial ?? ""
	]);
}
async function validateDiff({ root, options }, preparedRun, diff) {
	const { run } = preparedRun;
	await assertNoSecrets(diff);
	for (const change of diff.inScopeChanges) require_main.assertFileIntegrity(change);
	const entityChanges = require_main.classifyEntityChanges(run.mem, diff.inScopeChanges);
	const emptiedEntity = entityChanges.deleted.find(({ after: anchorsAfter }) => anchorsAfter);
	if (emptiedEntity) throw new require_main.UserError(`${emptiedEntity.name} is empty.`);
	const hasNewFiles = preparedRun.task?.given?.some((file) => file.entities.length === 0 && file.how !== "deleted");
	const hasOnlyMetadataChanges = diff.inScopeChanges.every(({ file }) => file === ".memstead/config.json" || file === ".memstead/changes.jsonl");
	if (diff.scratchFiles.length > 0 && hasNewFiles && hasOnlyMetadataChanges) {
		const names = require_main.formatTruncatedList(diff.scratchFiles.map(({ name }) => name));
		throw new require_main.UserError(`It wrote no entity, only Markdown with no front matter: ${names}.`);
	}
	const workspace = require_main.readWorkspace(root);
	const anchors = await readAnchorChange(workspace, run.mem, diff);
	return {
		diff,
		workspace,
		anchors,
		loss: await checkEntityLoss(workspace, preparedRun, diff, entityChanges, anchors, options.allowMassDeletion)
	};
}
// src/task/finalize.ts
async function syncWithoutAgent(context, manifest) {
	const acceptResult = await require_accept.acceptRunFiles(context, manifest, {
		paths: [],
		all: true
	}).catch(require_main.toUserError);
	return { failure: acceptResult instanceof require_main.UserError ? acceptResult.message : acceptResult.refusals.join(" ") || void 0 };
}
async function openSources(workspace, binding) {
	const { bindings } = await require_main.readBindingFiles(workspace, [binding], {});
	return require_main.throwIfError(bindings.get(binding.id)).sources;
}
async function correctAdvance(context, preparedRun, manifest) {
	const engine = await require_main.openEngine(context, preparedRun.repositories);
	if (!engine) return;
	const { root } = context;
	const workspace = require_main.readWorkspace(root);
	const { binding, run } = preparedRun;
	const store = require_main.readAdvanceStore(root, binding.id);
	const baselines = await require_main.readBaselines(workspace, run.mem);
	const movedBaselineKeys = preparedRun.before.behind.filter((key) => preparedRun.before.baselines[key] && baselines[key] !== preparedRun.before.baselines[key]);
	const untaggedPaths = Object.keys(store.dispositions).filter((key) => !require_main.isPartKey(key) && !require_main.getDispositionHash(store.dispositions[key]));
	if (movedBaselineKeys.length + untaggedPaths.length === 0) return;
	const assignedPaths = Object.entries(manifest.files).flatMap(([path, { from, part }]) => part?.next ? [] : require_main.getChangePaths({
		path,
		from
	}));
	const reviewedPaths = new Set(assignedPaths);
	const anchorIndex = await require_main.AnchorIndex.read(workspace, binding, manifest.pending);
	const sources = await openSources(workspace, binding);
	const isPinned = await require_main.readPins(workspace, anchorIndex, sources);
	const unavailablePaths = new Set(manifest.unavailable);
	const isRepinned = (path) => anchorIndex.findByPath(path).every((anchor) => isPinned(anchor, path));
	const unreviewedPaths = new Set(manifest.pending.filter((path) => unavailablePaths.has(path) || !(reviewedPaths.has(path) || isRepinned(path))));
	const isPrematureAdvance = movedBaselineKeys.length > 0 && unreviewedPaths.size > 0;
	if (isPrematureAdvance) {
		for (const key of movedBaselineKeys) await engine.setBaseline(run.mem, key, preparedRun.before.baselines[key]);
		Object.assign(store.dispositions, manifest.disposed);
	}
	const getFileHash = (path) => reviewedPaths.has(path) && manifest.files[path]?.hash || require_main.hashFile((0, node_path.join)(root, path));
	for (const path of isPrematureAdvance ? manifest.pending : untaggedPaths) if (unreviewedPaths.has(path)) delete store.dispositions[path];
	else store.dispositions[path] = require_main.tagDisposition(store.dispositions[path] ?? "worked", getFileHash(path));
	const storeBefore = JSON.stringify(store);
	require_accept.updateExclusions(store, manifest, (path) => reviewedPaths.has(path) || movedBaselineKeys.length > 0 && !isPrematureAdvance);
	if (isPrematureAdvance || untaggedPaths.length > 0 || JSON.stringify(store) !== storeBefore) require_main.writeAdvanceStore(root, store);
}
async function correctEngineWrites(context, preparedRun) {
	const { run, manifest, hashlessAnchors } = preparedRun;
	if (hashlessAnchors) await require_manifest.correctFilledHashes(require_main.readWorkspace(context.root), run.mem, hashlessAnchors);
	if (manifest && run.paid) await correctAdvance(context, preparedRun, manifest);
}
async function finalizeTask(context, preparedRun) {
	(0, node_fs.rmSync)(require_manifest.getManifestPath(require_main.getRunDirectory(context, preparedRun.run.id)), { force: true });
	const error = await correctEngineWrites(context, preparedRun).catch(require_main.toUserError);
	if (error instanceof require_main.OutageError) return error;
	if (error) context.host.log.info(error.message);
}
// src/task/prepare-run.ts
const ACTIVE_BINDING_FILE = `${require_main.CACHE_DIRECTORY}/projection/active-binding.json`;
async function prepareRun(context, status, pair, run, engine) {
	const { checkout, state } = status;
	const { workspace } = checkout;
	const bindingStatus = status.bindings.get(pair.binding);
	await loadSecrets([context.root, ...checkout.sources.repositoryRoots]);
	const anchorStates = engine && await require_main.correctTreeStates(workspace, run.mem, await engine.readAnchorStates(run.mem));
	const preparedTask = await require_task.prepareTask(context, {
		checkout,
		status: bindingStatus,
		state,
		run,
		engine,
		anchors: anchorStates
	});
	if (preparedTask.env) require_main.writeFileAtomically((0, node_path.join)(context.root, ACTIVE_BINDING_FILE), JSON.stringify({ binding: run.binding }));
	const syncStatuses = bindingStatus.synced instanceof require_main.UserError ? [] : bindingStatus.synced;
	return {
		binding: bindingStatus.binding,
		mounts: workspace.mounts,
		repositories: checkout.sources.repositoryRoots,
		fingerprints: require_main.listSecretFingerprints(),
		before: {
			status: pair.status,
			openWork: (await require_main.measureBacklog(workspace, bindingStatus, anchorStates)).openWork,
			baselines: bindingStatus.mem.baselines,
			behind: syncStatuses.flatMap((sourceStatus) => sourceStatus.status === "current" ? [] : require_main.getBaselineKey(run.binding, sourceStatus.source.name, "synced")),
			advances: bindingStatus.advances,
			digests: bindingStatus.digests
		},
		...preparedTask,
		diagnostics: [...preparedTask.diagnostics ?? [], ...await engine?.checkVersion() ?? []]
	};
}
// src/loop/record.ts
function createBaseResult({ clock }, { run, before: initialMeasurement, queue }, { usage }, causes) {
	const failure = require_main.maskSecrets(causes.filter(Boolean).join(" ")) || void 0;
	return {
		run: {
			...run,
			endedAt: clock.now(),
			usage
		},
		failure,
		before: initialMeasurement.status,
		after: initialMeasurement.status,
		progress: false,
		queue
	};
}
function toRunResult(context, preparedRun, stepResults) {
	const { agentResult, gateResult, publishResult } = stepResults;
	const baseResult = createBaseResult(context, preparedRun, agentResult, gateResult instanceof require_main.UserError ? [agentResult.failure, gateResult.message] : [gateResult.failure, publishResult.failure]);
	const run = {
		...baseResult.run,
		delivery: publishResult.to,
		view: publishResult.view ?? preparedRun.run.view
	};
	if (gateResult instanceof require_main.UserError) return {
		...baseResult,
		run,
		isInterrupted: gateResult instanceof require_main.OutageError
	};
	if (publishResult.failure) return {
		...baseResult,
		run,
		isInterrupted: true
	};
	const { progress } = gateResult.result;
	const { holdHours } = context.options;
	const holdExpiresAt = holdHours > 0 ? run.endedAt + Math.ceil(holdHours * require_main.HOUR_MS) : 0;
	return {
		...baseResult,
		...gateResult.result,
		run,
		failure: agentResult.stoppedBy === "limit" && progress ? void 0 : baseResult.failure,
		stoppedBy: agentResult.stoppedBy,
		hold: progress && publishResult.wrote ? {
			wrote: publishResult.wrote,
			until: holdExpiresAt
		} : void 0,
		hadUncovered: preparedRun.hasUncovered
	};
}
function getJobChanges(job, { run, hold }, { diff, changed: hasChanges }, { head }) {
	const startCommit = diff.snapshot.workTrees[0]?.git?.commit ?? "";
	const paths = diff.inScopeChanges.flatMap(({ location, path }) => "branch" in location ? [] : path);
	return {
		changedMems: require_main.sortUniqueStrings([...job.changedMems, ...hasChanges && run.delivery ? [run.mem] : []]),
		paths: require_main.sortUniqueStrings([...job.paths, ...paths]),
		held: {
			...job.held,
			...hold && run.delivery === "checkout" && { [run.mem]: hold.wrote }
		},
		sourceCommits: {
			...job.sourceCommits,
			...head && { [head]: job.sourceCommits[startCommit] ?? startCommit }
		}
	};
}
async function finishPass(context, pass, runResult, jobChanges = {}) {
	require_main.updateJob(context, {
		...jobChanges,
		started: void 0,
		unsaved: runResult
	});
	const savedState = await require_main.updateStateWithResult(context, runResult).catch(require_main.toUserError);
	return {
		...pass,
		kind: "finished",
		result: runResult,
		saved: savedState,
		diagnostics: []
	};
}
async function saveResult(context, pass, stepResults) {
	const { agentResult, gateResult, publishResult } = stepResults;
	const runResult = toRunResult(context, pass.preparedRun, stepResults);
	const acceptedRun = gateResult instanceof require_main.UserError ? void 0 : gateResult;
	const limitDiagnostic = agentResult.failure && !runResult.failure ? require_main.createDiagnostic("notice", `${runResult.run.key} made progress. ${require_main.maskSecrets(agentResult.failure)}`) : [];
	return {
		...await finishPass(context, pass, runResult, acceptedRun && getJobChanges(require_main.readJob(context), runResult, acceptedRun, publishResult)),
		diagnostics: [
			stepResults.diagnostics,
			acceptedRun?.diagnostics ?? [],
			publishResult.diagnostics,
			agentResult.diagnostics ?? [],
			limitDiagnostic
		].flat(),
		receipt: acceptedRun?.changed ? acceptedRun.receipt : void 0,
		pullRequestUrl: publishResult.pullRequestUrl
	};
}
function saveUnstartedResult(context, pass, { message }) {
	const { preparedRun } = pass;
	return finishPass(context, pass, createBaseResult(context, {
		...preparedRun,
		run: {
			...preparedRun.run,
			paid: false,
			reservedUsd: void 0
		}
	}, {}, [`No snapshot could be taken: ${message}`]));
}
function saveUncheckedResult(context, pass, agentResult, error) {
	const causes = [agentResult.failure, `What the run left cannot be judged or undone: ${error.message}`];
	return finishPass(context, pass, {
		...createBaseResult(context, pass.preparedRun, agentResult, causes),
		isInterrupted: error instanceof require_main.OutageError
	}, {
		changedMems: [],
		paths: []
	});
}
// src/loop/run-agent.ts
async function runAgent(context, preparedRun) {
	const { run, binding, mounts, repositories, manifest } = preparedRun;
	const { host, root, options } = context;
	const agent = context.agents[run.operation];
	if (run.paid && (!agent || options.mode === "select" && run.operation !== "verify")) {
		for (const [name, value] of Object.entries(require_main.buildGitEnvironment(repositories))) host.exportVariable?.(name, value);
		return;
	}
	host.log.startGroup(`Run ${run.key}`);
	if (run.paid && agent) {
		const committer = host.isRunner ? void 0 : { GIT_COMMITTER_NAME: require_main.COMMAND_COMMITTER };
		const env = {
			...require_main.buildChildEnvironment(context, repositories),
			...preparedRun.env,
			...committer
		};
		const { timeoutMinutes } = options;
		return agent.run({
			cwd: root,
			env,
			log: host.log,
			timeoutMinutes,
			binding,
			mounts,
			repositories
		});
	}
	if (manifest) return syncWithoutAgent(context, manifest);
	return { failure: (await (await require_main.openEngine(context, repositories))?.verify(run.binding).catch(require_main.toUserError))?.message };
}
exports.acceptRun = acceptRun;
exports.commonjsGlobal = commonjsGlobal;
exports.createSnapshot = require_main.createSnapshot;
exports.diffSnapshot = diffSnapshot;
exports.finalizeTask = finalizeTask;
exports.loadRunSecrets = loadRunSecrets;
exports.maskExampleSecrets = maskExampleSecrets;
exports.measureProgress = measureProgress;
exports.normalizeMem = normalizeMem;
exports.prepareRun = prepareRun;
exports.revertOutOfScopeChanges = revertOutOfScopeChanges;
exports.rollBackRun = require_main.rollBackRun;
exports.runAgent = runAgent;
exports.saveResult = saveResult;
exports.saveUncheckedResult = saveUncheckedResult;
exports.saveUnstartedResult = saveUnstartedResult;
exports.validateDiff = validateDiff;
